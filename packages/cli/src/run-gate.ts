import { type Report, reportOfError } from '@llm-gate/core/report';
import type { ProgressOption } from '@llm-gate/node/system';
import { DEFAULT_OUT, deliver, type OutputFlags, save } from './output.ts';
import { withProgress } from './progress.ts';

/** Gives a command the options that are not about output, and delivers its report. */
export async function runGate<Flags extends OutputFlags>(
  { format, out, html, ...options }: Flags,
  gate: (options: Omit<Flags, keyof OutputFlags> & ProgressOption) => Promise<Report>,
): Promise<void> {
  const output = { format, out: out ?? ('record' in options && options.record ? DEFAULT_OUT : undefined), html };
  const report = await withProgress((onProgress) => gate({ ...options, onProgress })).catch(async (error: unknown) => {
    const measured = reportOfError(error);
    if (measured) await save(measured, output);
    throw error;
  });
  await deliver(report, output);
}
