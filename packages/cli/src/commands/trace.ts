import { TRACE_OPTIONS } from '@llm-gate/node/commands/options';
import { defineCommand } from '../define-command.ts';
import { OUTPUT_OPTIONS } from '../output.ts';
import { runGate } from '../run-gate.ts';

export const traceCommand = defineCommand('trace', {
  description: "give a TraceCard for each of an agent's tasks, and gate them",
  options: { ...TRACE_OPTIONS, ...OUTPUT_OPTIONS },
  examples: ['--input traces.json --policy gate.yaml --baseline main/report.json'],
  async run(flags) {
    await runGate(flags, (await import('@llm-gate/node/commands/evaluate-traces')).evaluateTraces);
  },
});
