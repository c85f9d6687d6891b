import { Command } from 'commander';
import { type GateFlags, runGate, withExample, withGateFlags } from '../gate-command.ts';

interface Flags extends GateFlags {
  telemetry: string[];
  route?: string;
}

export function evaluateCommand(): Command {
  const command = new Command('evaluate')
    .description('gate recorded traffic')
    .requiredOption('--telemetry <files...>', 'files or globs, or - for standard input')
    .option('--route <route>', 'check this route alone');
  withExample(command, 'evaluate --telemetry calls.jsonl --policy gate.yaml --baseline main/report.json');
  return withGateFlags(command).action(async (flags: Flags) => {
    const { evaluateTelemetry } = await import('@llm-gate/node/telemetry/evaluate');
    await runGate(flags, (options) =>
      evaluateTelemetry({ ...options, telemetry: flags.telemetry, route: flags.route }),
    );
  });
}
