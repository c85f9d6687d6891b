import { Command, InvalidArgumentError } from 'commander';
import { type GateFlags, runGate, withExample, withGateFlags } from '../gate-command.ts';

interface Flags extends GateFlags {
  telemetry: string[];
  route?: string;
  telemetryFormat?: string;
  where?: string[];
  baselineWhere?: string[];
  baselineWindow?: string;
  since?: string;
  until?: string;
  threads?: number;
  shard?: string;
}

const MAX_THREADS = 64;

export function evaluateCommand(): Command {
  const command = new Command('evaluate')
    .description('gate recorded traffic')
    .requiredOption('--telemetry <files...>', 'files, folders or globs, or - for standard input')
    .option('--route <route>', 'check this route alone')
    .option('--where <field=value...>', 'only the calls with these values, where * matches any text')
    .option('--since <time>', 'leave out earlier calls: a date and time, or an age such as 24h')
    .option('--until <time>', 'leave out the calls at this time and later')
    .option('--baseline-where <field=value...>', 'compare with the calls that have these values')
    .option('--baseline-window <length>', 'compare with this long before --since, such as 7d')
    .option('--telemetry-format <name>', 'read every record in this format, such as otel, litellm or native')
    .option('--shard <i/n>', 'count one part of the calls, such as 2/4, for merge to join')
    .option('--threads <count>', 'the most threads for a large file (default: the cores, up to 4)', parseThreads);
  withExample(
    command,
    'evaluate --telemetry calls.jsonl --policy gate.yaml --baseline main/report.json',
    'evaluate --telemetry calls.jsonl --where version=v2 --baseline-where version=v1',
  );
  return withGateFlags(command).action(async (flags: Flags) => {
    const { evaluateTelemetry } = await import('@llm-gate/node/commands/evaluate-telemetry');
    const { format: _format, out: _out, html: _html, budget: _budget, ...own } = flags;
    await runGate(flags, (options) => evaluateTelemetry({ ...options, ...own }));
  });
}

function parseThreads(text: string): number {
  const count = Number(text);
  if (Number.isInteger(count) && count >= 1 && count <= MAX_THREADS) return count;
  throw new InvalidArgumentError(`Give a whole number from 1 to ${MAX_THREADS}.`);
}
