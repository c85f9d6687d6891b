import { PATH, plural, required } from '@llm-gate/core/base';
import { GATE_OPTIONS } from '@llm-gate/node/commands/options';
import { defineCommand } from '../define-command.ts';
import { say, warn } from '../output.ts';

export const exportOtelCommand = defineCommand('export-otel', {
  description: 'write an eval report or TraceCards as OTLP/JSON',
  options: {
    input: {
      ...required(PATH),
      flag: '--input <file>',
      help: 'the report.json of run, rag or trace, or what trace reads',
    },
    out: { ...required(PATH), flag: '--out <file>', help: 'the file to write' },
    contentMode: {
      ...GATE_OPTIONS.contentMode,
      default: 'metadata-only',
      help: 'whether spans may contain prompts and responses',
    },
  },
  examples: ['--input out/report.json --out spans.json'],
  async run(options) {
    const { exportOtel } = await import('@llm-gate/node/commands/export-otel');
    const { spans, notices } = await exportOtel(options);
    for (const { message } of notices) warn(`warning: ${message}`);
    say(`Wrote ${plural(spans, 'span')} to ${options.out}`);
  },
});
