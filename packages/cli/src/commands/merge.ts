import { MERGE_OPTIONS } from '@llm-gate/node/commands/options';
import { defineCommand } from '../define-command.ts';
import { OUTPUT_OPTIONS } from '../output.ts';
import { runGate } from '../run-gate.ts';

export const mergeCommand = defineCommand('merge', {
  description: 'join the shards of a suite or of telemetry, and gate the whole',
  options: { ...MERGE_OPTIONS, ...OUTPUT_OPTIONS },
  examples: ['shards/ --baseline main/report.json --out merged'],
  async run(flags) {
    await runGate(flags, (await import('@llm-gate/node/commands/merge-reports')).mergeReports);
  },
});
