import { VERSION } from '@llm-gate/core/base';
import { Command, InvalidArgumentError } from 'commander';
import { TOKEN_VARIABLE } from './http/access.ts';
import { DEFAULT_LEASE_SECONDS } from './scoring/worker.ts';
import { DEFAULT_MAX_BODY_MB } from './server.ts';

export interface Flags {
  port: number;
  host: string;
  allowHost?: string[];
  dataDir: string;
  retentionDays?: number;
  maxBodyMb: number;
  policy?: string;
  scoring: boolean;
  leaseSeconds: number;
  suite?: string[];
  demo?: boolean;
}

const ENVIRONMENT = `
Environment:
  DATABASE_URL             use this PostgreSQL, and no data directory
  ${TOKEN_VARIABLE}    the bearer token that clients must send; needed beyond loopback`;

export function parseFlags(argv: string[]): Flags {
  return new Command('llm-gate-server')
    .description('Stores and scores the traces of an LLM application, and shows them in a dashboard.')
    .version(VERSION)
    .option('--port <number>', 'the port; 0 takes any free one', wholeNumber(0, 65_535), 8000)
    .option('--host <address>', 'the address to listen on', '127.0.0.1')
    .option('--allow-host <name...>', 'the names of a proxy in front of the server')
    .option('--data-dir <dir>', 'where the embedded database lives', '.llm-gate/server')
    .option('--retention-days <days>', 'delete older traces and reports (default: keep all)', wholeNumber(1, 36_500))
    .option('--max-body-mb <size>', 'the largest request', wholeNumber(1, 128), DEFAULT_MAX_BODY_MB)
    .option('--policy <file>', 'a policy, for its "fields" and its "scoring"')
    .option('--no-scoring', 'queue traces, and leave the scoring to other processes')
    .option(
      '--lease-seconds <seconds>',
      "how soon a crashed process's jobs are taken over",
      wholeNumber(1, 3600),
      DEFAULT_LEASE_SECONDS,
    )
    .option('--suite <file...>', 'eval suites for the playground (default: a sample on the mock provider)')
    .option('--demo', 'add synthetic traces and gate runs')
    .addHelpText('after', ENVIRONMENT)
    .exitOverride()
    .parse(argv)
    .opts<Flags>();
}

function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    const value = /^\d+$/.test(text.trim()) ? Number(text) : Number.NaN;
    if (value >= min && value <= max) return value;
    throw new InvalidArgumentError(`Give a whole number from ${min} to ${max}.`);
  };
}
