import { GateError } from '@llm-gate/core/base';
import { nameOf } from './bytes.ts';
import { type Batch, type ContainerOptions, readBatches } from './container.ts';
import type { Entry, RecordEntry, Wrapping } from './entry.ts';
import { entriesOfLines } from './json-lines.ts';

/**
 * Streams the records of a file, or of standard input for `-`, from any container. A broken record or a file with no
 * records is an error.
 */
export async function* readRecords(path: string, options: ContainerOptions = {}): AsyncGenerator<RecordEntry> {
  let isEmpty = true;
  for await (const batch of readBatches(path, options)) {
    for await (const entry of recordsOf(batch, options)) {
      isEmpty = false;
      yield entry;
    }
  }
  if (isEmpty) throw emptyFile(nameOf(path));
}

/** For a reader that can spare no record: a broken one is an error. */
export async function* recordsOf(batch: Batch, wrapping: Wrapping): AsyncGenerator<RecordEntry> {
  for (const entry of await entriesOf(batch, { ...wrapping, isExact: true })) {
    if ('problem' in entry) throw new GateError(`${entry.problem}. Fix or remove this line.`, entry.source);
    yield entry;
  }
}

/** `reads` may pass over lines of JSON, which are then not parsed. */
export async function entriesOf(
  batch: Batch,
  wrapping: Wrapping,
  reads?: (line: number) => boolean,
): Promise<Iterable<Entry>> {
  if (Array.isArray(batch)) return batch;
  if (batch.encoding === 'lines') return entriesOfLines(batch, wrapping, reads);
  if (batch.encoding === 'rows') return (await import('./table.ts')).entriesOfRows(batch, batch.table);
  return (await import('./otlp-file.ts')).entriesOfProtobuf(batch);
}

export function emptyFile(file: string): GateError {
  return new GateError('the file is empty: it holds no records. Check the step that writes it.', { file });
}
