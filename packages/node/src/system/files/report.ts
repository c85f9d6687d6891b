import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { GateError } from '@llm-gate/core/base';
import type { Report } from '@llm-gate/core/contract';
import { renderJson, renderMarkdown } from '@llm-gate/core/render';
import { fileError, readText } from './read-text.ts';

export const MAX_REPORT_MEGABYTES = 256;

export async function loadReport(file: string): Promise<Report> {
  // The schema of a report is large, and most runs need none.
  const { parseReport } = await import('@llm-gate/core/contract');
  return parseReport(await readText(file, MAX_REPORT_MEGABYTES), file);
}

/** Writes `report.json`, `report.md` and on request `report.html`, and returns their paths in that order. */
export async function writeReport(
  report: Report,
  folder: string,
  { html }: { html?: boolean } = {},
): Promise<string[]> {
  const files = new Map([
    [join(folder, 'report.json'), renderJson(report)],
    [join(folder, 'report.md'), renderMarkdown(report)],
  ]);
  if (html) {
    const { renderHtml } = await import('@llm-gate/core/html');
    files.set(join(folder, 'report.html'), renderHtml(report));
  }
  try {
    await mkdir(folder, { recursive: true });
    for (const [path, content] of files) await writeFile(path, content);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw fileError(error, folder);
    throw new GateError('this is a file. Name a folder to write the report into.', { file: folder });
  }
  return [...files.keys()];
}
