import { GateError } from '@llm-gate/core/base';
import { nameOf } from './bytes.ts';
import { type Batch, type ContainerOptions, readBatches } from './container.ts';
import type { Entry, RecordEntry, Wrapping } from './entry.ts';
import { entriesOfBlock } from './json-lines.ts';

/**
 * Streams the records of a file, or of standard input for `-`, from any container. A broken record or a file with no
 * records is an error.
 */
export async function* readRecords(path: string, options: ContainerOptions = {}): AsyncGenerator<RecordEntry> {
  let isEmpty = true;
  for await (const batch of readBatches(path, options)) {
    for (const entry of entriesOf(batch, options)) {
      if ('problem' in entry) throw new GateError(`${entry.problem}. Mend or remove this line.`, entry.source);
      isEmpty = false;
      yield entry;
    }
  }
  if (isEmpty) throw emptyFile(nameOf(path));
}

export function entriesOf(batch: Batch, wrapping: Wrapping): Iterable<Entry> {
  return Array.isArray(batch) ? batch : entriesOfBlock(batch, wrapping);
}

export function emptyFile(file: string): GateError {
  return new GateError('the file is empty: it holds no records. Check the step that writes it.', { file });
}
