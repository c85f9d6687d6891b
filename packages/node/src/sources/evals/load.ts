import { createHash } from 'node:crypto';
import { dirname, isAbsolute, join } from 'node:path';
import type { Document } from '@llm-gate/core/base';
import { parseDocument } from '@llm-gate/core/base';
import type { InputFile } from '@llm-gate/core/contract';
import { readSuite, type Suite, under } from '@llm-gate/core/sources';
import type { RecordEntry } from '../../records/entry.ts';
import { readText } from '../../system/files/read-text.ts';

export interface LoadedSuite extends Suite {
  file: string;
  /** The suite, and the files that it took its template and cases from. */
  inputs: InputFile[];
}

export const MAX_SUITE_MEGABYTES = 50;

const WRAPPERS = under('cases', 'data', 'rows', 'examples', 'samples', 'responses', 'answers');

/** Reads and checks a suite with its dataset, and fills in its template. It runs no code and needs no key. */
export async function loadSuite(file: string): Promise<LoadedSuite> {
  const inputs: InputFile[] = [];
  return loadDocument(parseDocument(await readInput(file, 'suite', inputs), file), file, inputs);
}

/** Paths in the suite start at the folder of `file`. */
export async function loadDocument(document: Document, file: string, inputs: InputFile[] = []): Promise<LoadedSuite> {
  const read = (path: string, format: string): Promise<string> => readInput(path, format, inputs);
  const suite = await readSuite(document, {
    async readPrompt(path) {
      const source = { file: beside(file, path) };
      return { text: await read(source.file, 'prompt'), source };
    },
    readDataset: (path) => readRows(beside(file, path), 'dataset', inputs),
  });
  return { ...suite, file, inputs };
}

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
