import { plural } from '@llm-gate/core/base';
import type { ExportOptions } from '@llm-gate/node/commands/export-otel';
import { Command, Option } from 'commander';
import { withExample } from '../gate-command.ts';
import { say, warn } from '../output.ts';

export function exportOtelCommand(): Command {
  const contentMode = new Option('--content-mode <mode>', 'whether spans may contain prompts and responses');
  const command = new Command('export-otel')
    .description('write an eval report or TraceCards as OTLP/JSON')
    .requiredOption('--input <file>', 'the report.json of run, rag or trace, or what trace reads')
    .requiredOption('--out <file>', 'the file to write')
    .addOption(contentMode.choices(['full', 'metadata-only']).default('metadata-only'));
  withExample(command, 'export-otel --input out/report.json --out spans.json');
  return command.action(async (flags: ExportOptions) => {
    const { exportOtel } = await import('@llm-gate/node/commands/export-otel');
    const { spans, notices } = await exportOtel(flags);
    for (const { message } of notices) warn(`warning: ${message}`);
    say(`Wrote ${plural(spans, 'span')} to ${flags.out}`);
  });
}
