import { createHash } from 'node:crypto';
import { dirname, isAbsolute, join } from 'node:path';
import type { InputFile } from '@llm-gate/core/contract';
import { under } from '@llm-gate/core/sources';
import type { RecordEntry } from '../../records/entry.ts';
import { readText } from '../../system/files/read-text.ts';

export const MAX_SUITE_MEGABYTES = 50;

const WRAPPERS = under('cases', 'data', 'rows', 'examples', 'samples', 'responses', 'answers');

/** Stays relative if it can, since a report's paths become annotations in the repository. */
export function beside(file: string, path: string): string {
  return isAbsolute(path) ? path : join(dirname(file), path);
}

/** Reads a text file, and notes it in `inputs`. */
export async function readInput(path: string, format: string, inputs: InputFile[]): Promise<string> {
  const text = await readText(path, MAX_SUITE_MEGABYTES);
  inputs.push({ path, format, sha256: createHash('sha256').update(text).digest('hex') });
  return text;
}

/** Streams the rows of a file, and notes it in `inputs`. */
export async function* readRows(path: string, format: string, inputs: InputFile[]): AsyncGenerator<RecordEntry> {
  const { readRecords } = await import('../../records/read.ts');
  const hash = createHash('sha256');
  let records = 0;
  for await (const entry of readRecords(path, { unwrap: WRAPPERS, onChunk: (chunk) => hash.update(chunk) })) {
    records += 1;
    yield entry;
  }
  inputs.push({ path, format, records, sha256: hash.digest('hex') });
}
