import { randomUUID } from 'node:crypto';
import { createReadStream, existsSync } from 'node:fs';
import { mkdir, readFile, realpath, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { GateError } from '@llm-gate/core/base';
import { renderJson, renderMarkdown } from '@llm-gate/core/render';
import type { Report } from '@llm-gate/core/report';
import { MAX_RECORDING_MEGABYTES, RECORDING_FILE, recordingOf, withRecording } from '@llm-gate/core/report';
import { linkPictures } from './pictures.ts';
import { fileError, readText } from './read-text.ts';
import { writeWhole } from './write.ts';

export const MAX_REPORT_MEGABYTES = 256;

export async function loadReport(file: string): Promise<Report> {
  // The schema of a report is large, and most runs need none.
  const { parseReport } = await import('./report-parser.ts');
  const report = parseReport(await readText(file, MAX_REPORT_MEGABYTES), file);
  linkPictures(report);
  const name = join(dirname(file), RECORDING_FILE);
  const read = (): Promise<string> => readText(name, MAX_RECORDING_MEGABYTES);
  return withRecording(report, report.provenance.recording ? { name, read } : undefined);
}

/** Writes `report.json`, `report.md`, on request `report.html`, and any `recording.json`, and returns their paths in that order. */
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
  // A saved report may have lost its recording, and is of use without it.
  const recording = await recordingOf(report)
    ?.read()
    .catch(() => undefined);
  if (recording) files.set(join(folder, RECORDING_FILE), recording);
  await makeFolder(folder);
  const [json, page] = [join(folder, 'report.json'), join(folder, 'report.html')];
  // A page of an earlier run would pass for this one's, and may hold text that this run must not publish.
  const isPageStale = !html && existsSync(page) && (await readFile(json, 'utf8').catch(() => '')) !== files.get(json);
  await writeWhole(files);
  if (isPageStale) await removeIfOurs(page);
  if (!recording) await removeIfOurs(join(folder, RECORDING_FILE));
  return [...files.keys()];
}

/**
 * Proves that a report can be written to the folder, and removes the one that is there, which would pass for the
 * result of a run that ends without one. A `report.json` that is among the run's `inputs` stays.
 */
export async function clearReport(folder: string, inputs: string[]): Promise<void> {
  await makeFolder(folder);
  const probe = join(folder, `.${randomUUID()}.tmp`);
  await writeFile(probe, '').then(
    () => rm(probe),
    (error) => Promise.reject(fileError(error, folder)),
  );
  const kept = await Promise.all(inputs.map((path) => realpath(path).catch(() => undefined)));
  for (const path of ['report.json', 'report.md', 'report.html'].map((name) => join(folder, name))) {
    if (!kept.includes(await realpath(path).catch(() => path))) await removeIfOurs(path);
  }
  if (!existsSync(join(folder, 'report.json'))) await removeIfOurs(join(folder, RECORDING_FILE));
}

async function makeFolder(folder: string): Promise<void> {
  try {
    await mkdir(folder, { recursive: true });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw fileError(error, folder);
    throw new GateError('this is a file. Name a folder to write the report into.', { file: folder });
  }
}

/** Each of our files names llm-gate in its first lines. */
async function removeIfOurs(path: string): Promise<void> {
  if (!(await stat(path).catch(() => undefined))?.isFile()) return;
  try {
    if ((await createReadStream(path, { end: 2000, encoding: 'utf8' }).toArray()).join('').includes('llm-gate'))
      await rm(path);
  } catch (error) {
    throw fileError(error, path);
  }
}
