import { Command } from 'commander';
import { type GateFlags, runGate, withExample, withGateFlags } from '../gate-command.ts';

interface Flags extends GateFlags {
  input: string[];
}

export function traceCommand(): Command {
  const command = new Command('trace')
    .description("give a TraceCard for each of an agent's tasks, and gate them")
    .requiredOption(
      '--input <files...>',
      "trace events, OpenTelemetry spans or the tracer's records; - for standard input",
    );
  withExample(command, 'trace --input traces.json --policy gate.yaml --baseline main/report.json');
  return withGateFlags(command).action(async (flags: Flags) => {
    const { evaluateTraces } = await import('@llm-gate/node/commands/evaluate-traces');
    await runGate(flags, (options) => evaluateTraces({ ...options, traces: flags.input }));
  });
}
