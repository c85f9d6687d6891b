#!/usr/bin/env node
import { escapeLogLines, isGateError } from '@llm-gate/core/base';
import { CommanderError } from 'commander';
import { parseFlags } from './flags.ts';
import { TOKEN_VARIABLE } from './http/access.ts';
import { startServer } from './server.ts';
import { openDatabase } from './store/open.ts';

const COULD_NOT_START = 2;

function warn(message: string): void {
  process.stderr.write(`${escapeLogLines(message)}\n`);
}

async function serve(): Promise<void> {
  const { dataDir, suite, allowHost, ...flags } = parseFlags(process.argv);
  // A suite's own code gets the rest of the environment, and not these two.
  const { DATABASE_URL, [TOKEN_VARIABLE]: token, ...env } = process.env;
  const url = DATABASE_URL?.trim();
  const server = await startServer({
    ...flags,
    suites: suite,
    allowedHosts: allowHost,
    token: token?.trim() || undefined,
    openDatabase() {
      warn(url ? 'Using the PostgreSQL in DATABASE_URL.' : `Opening the embedded database in ${dataDir}.`);
      return openDatabase(url ? { url } : { dataDir }, warn);
    },
    env,
    warn,
  });

  // The handlers stay, since under npm Ctrl-C arrives twice: from the terminal, and passed on.
  const stopped = new Promise((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve));
  process.stdout.write(`llm-gate server listening on ${server.url}\n`);
  await stopped;
  await server.close();
  // A call to a judge may still be open, and its trace is back in the queue.
  process.exit(0);
}

await serve().catch((error: unknown) => {
  if (isGateError(error)) warn(`error: ${error.message}`);
  else if (!(error instanceof CommanderError)) throw error;
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : COULD_NOT_START;
});
