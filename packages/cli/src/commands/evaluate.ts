import { TELEMETRY_OPTIONS } from '@llm-gate/node/commands/options';
import { defineCommand } from '../define-command.ts';
import { OUTPUT_OPTIONS } from '../output.ts';
import { runGate } from '../run-gate.ts';

export const evaluateCommand = defineCommand('evaluate', {
  description: 'gate recorded traffic',
  options: { ...TELEMETRY_OPTIONS, ...OUTPUT_OPTIONS },
  examples: [
    '--telemetry calls.jsonl --policy gate.yaml --baseline main/report.json',
    '--telemetry calls.jsonl --where version=v2 --baseline-where version=v1',
  ],
  async run(flags) {
    await runGate(flags, (await import('@llm-gate/node/commands/evaluate-telemetry')).evaluateTelemetry);
  },
});
