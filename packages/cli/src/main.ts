#!/usr/bin/env node

import { isGateError, VERSION } from '@llm-gate/core/base';
import { fileError } from '@llm-gate/node/system';
import { Command, CommanderError } from 'commander';
import { acceptCommand } from './commands/accept.ts';
import { calibrateCommand } from './commands/calibrate.ts';
import { evaluateCommand } from './commands/evaluate.ts';
import { exportOtelCommand } from './commands/export-otel.ts';
import { harvestCommand } from './commands/harvest.ts';
import { initCommand } from './commands/init.ts';
import { mergeCommand } from './commands/merge.ts';
import { reportCommand } from './commands/report.ts';
import { ragCommand, runCommand } from './commands/run.ts';
import { traceCommand } from './commands/trace.ts';
import { validateCommand } from './commands/validate.ts';
import { clearEarlierOutput } from './earlier-output.ts';
import { EXIT, warn } from './output.ts';

// One row per command. Each loads its work with import(), so that no command pays for another at start-up.
const COMMANDS = [
  evaluateCommand,
  runCommand,
  initCommand,
  validateCommand,
  reportCommand,
  mergeCommand,
  ragCommand,
  traceCommand,
  exportOtelCommand,
  harvestCommand,
  acceptCommand,
  calibrateCommand,
];

const program = new Command('llm-gate')
  .description('Decides whether a change to an LLM application may ship.')
  .version(VERSION)
  .addHelpText('after', '\nExample:\n  llm-gate evaluate --telemetry calls.jsonl --policy gate.yaml')
  .addHelpText('after', '\nExit codes: 0 go, 1 no-go, 2 could not evaluate.')
  .exitOverride();
for (const command of COMMANDS) program.addCommand(command);

// Left to Node, a crash would exit with 1, which means no-go.
process.on('uncaughtException', (error) => {
  fail(error);
  process.exit();
});
// A reader such as `head` may close the pipe early, which changes no verdict.
process.stdout.on(
  'error',
  (error: NodeJS.ErrnoException) => error.code === 'EPIPE' || fail(fileError(error, 'standard output')),
);

await clearEarlierOutput(process.argv.slice(2))
  .then(() => program.parseAsync())
  .catch(fail);

function fail(error: unknown): void {
  if (error instanceof CommanderError && error.exitCode === 0) return;
  process.exitCode = EXIT.error;
  if (isGateError(error)) warn(`error: ${error.message}`);
  else if (!(error instanceof CommanderError))
    warn(`llm-gate hit a bug of its own: ${(error as Error)?.stack ?? error}`);
}
