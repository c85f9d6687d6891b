import { createHash } from 'node:crypto';
import { dirname, isAbsolute, join } from 'node:path';
import { fieldsOf, GateError, isRecord, mapTexts, parseDocument, withLongIntegers } from '@llm-gate/core/base';
import type { InputFile } from '@llm-gate/core/report';
import { under } from '@llm-gate/core/telemetry';
import type { RecordEntry } from '../records/entry.ts';
import { type Decoding, readText } from '../system/files/read-text.ts';
import { asCommitted, IS_WINDOWS, withSlashes } from '../system/platform.ts';

export const MAX_SUITE_MEGABYTES = 50;

const LIST_KEYS = ['cases', 'data', 'rows', 'examples', 'samples', 'responses', 'answers'];
const WRAPPERS = under(...LIST_KEYS);

/** Stays relative if it can, since a report's paths become annotations in the repository. */
export function beside(file: string, path: string): string {
  return withSlashes(isAbsolute(path) ? path : join(dirname(file), path));
}

/** Reads a text file, and notes it in `inputs`. */
export async function readInput(
  path: string,
  format: string,
  inputs: InputFile[],
  decoding?: Decoding,
): Promise<string> {
  const text = await readText(path, MAX_SUITE_MEGABYTES, decoding);
  inputs.push({ path, format, sha256: createHash('sha256').update(text).digest('hex') });
  return asCommitted(text);
}

/** Streams the rows of a file, and notes it in `inputs`. */
export async function* readRows(path: string, format: string, inputs: InputFile[]): AsyncGenerator<RecordEntry> {
  if (/\.ya?ml$/i.test(path)) return yield* rowsOfYaml(await readInput(path, format, inputs), path);
  const { readRecords } = await import('../records/read.ts');
  const hash = createHash('sha256');
  // In any other format, a line break inside a value is escaped, and Git leaves it alone.
  const isConverted = IS_WINDOWS && /\.[ct]sv$/i.test(path);
  let records = 0;
  for await (const entry of readRecords(path, { unwrap: WRAPPERS, onChunk: (chunk) => hash.update(chunk) })) {
    records += 1;
    yield isConverted ? { ...entry, record: fieldsOf(mapTexts(entry.record, asCommitted)) } : entry;
  }
  inputs.push({ path, format, records, sha256: hash.digest('hex') });
}

function rowsOfYaml(text: string, file: string): RecordEntry[] {
  const document = parseDocument(text, file);
  const [value, sourceOf] = [withLongIntegers(document), document.sourceOf];
  const key = LIST_KEYS.find((name) => fieldsOf(value)[name] !== undefined);
  const rows = key === undefined ? value : fieldsOf(value)[key];
  if (!Array.isArray(rows) || rows.length === 0)
    throw new GateError('it has no list of rows. Start each row with "- ", at the top or under "cases".', { file });
  return rows.map((record: unknown, index) => {
    const source = sourceOf(key === undefined ? [index] : [key, index]);
    if (!isRecord(record)) throw new GateError('this row has no fields. Write it as "- question: …".', source);
    return { record, source: { file, line: source.line ?? 1 } };
  });
}
