import { GateError } from '@llm-gate/core/base';
import { fileError, NOT_UTF8 } from '../system/files/read-text.ts';
import { MEGABYTE } from '../system/limits.ts';
import type { Block } from './block.ts';
import { countLines, NEWLINE, nameOf, peek, startsWith, ZSTD_MARK } from './bytes.ts';
import type { Entry, Wrapping } from './entry.ts';
import { isJsonLine, lineBlocks } from './json-lines.ts';
import { openBytes } from './open-bytes.ts';

/** Lines of JSON, protobuf and some rows of CSV come unparsed, so that threads can share that work. */
export type Batch = Entry[] | Block;

export interface ContainerOptions extends Wrapping {
  /** Sees the file's bytes as they are stored. */
  onChunk?: (chunk: Buffer) => void;
  /** Of the columns of a Parquet file, those that are worth reading. Default: all. */
  pickColumns?: (names: string[]) => string[];
  /** Whether rows of CSV may come unparsed. Which ones do depends on where chunks end, so shards cannot agree on it. */
  sharesRows?: boolean;
}

/** A batch is of one file. */
export function fileOf(batch: Batch): string {
  return Array.isArray(batch) ? (batch[0]?.source.file ?? '') : batch.file;
}

const HEAD_BYTES = 64 * 1024;
const MAX_HEAD_BYTES = 4 * MEGABYTE;
const HEAD_LINES = 25;
/** Starts the header of a Parquet file's first page, or the footer where it has no pages. */
const THRIFT_NUMBER = 0x15;

/** Tells the container from the content, as names mislead: a `.jsonl` may be pretty-printed, or a `.json` gzipped. */
export async function* readBatches(path: string, options: ContainerOptions = {}): AsyncGenerator<Batch> {
  const file = nameOf(path);
  try {
    const { head, from, close } = await peek(
      await openBytes(path, options.onChunk),
      (bytes) => bytes.length >= MAX_HEAD_BYTES || (bytes.length >= HEAD_BYTES && countLines(bytes) >= HEAD_LINES),
    );
    const container = binaryContainerOf(head) ?? containerOf(head.toString());
    if (container === 'unknown') {
      await close();
      throw new GateError(`${NOT_UTF8}. Export Excel, zip or any other binary format as JSON, CSV or Parquet.`, {
        file,
      });
    }
    if (container === 'lines') yield* lineBlocks(from(0), file);
    else if (container === 'table')
      yield* (await import('./table.ts')).tableBatches(from(0), file, head.toString(), options.sharesRows);
    else if (container === 'parquet')
      yield* (await import('./parquet.ts')).parquetEntries(from(0), path, options.pickColumns);
    else if (container === 'request') yield* (await import('./otlp-file.ts')).requestBlocks(from(0), file);
    else if (container === 'frames') yield* (await import('./otlp-file.ts')).frameBlocks(from(0), file);
    else yield* (await import('./json-document.ts')).documentEntries(from(0), file, options);
  } catch (error) {
    throw fileError(error, file);
  }
}

function binaryContainerOf(head: Buffer): 'parquet' | 'request' | 'frames' | 'unknown' | undefined {
  const start = head.subarray(0, 1024);
  if (start.toString('latin1', 0, 4) === 'PAR1' && start[4] === THRIFT_NUMBER) return 'parquet';
  // The tag that starts an OTLP request is a newline too, but no text has the tag of a second field.
  if (start[0] === NEWLINE && start.includes(0x12) && !/^\s*[{[]\s*["{]/.test(start.toString('latin1')))
    return 'request';
  // The collector writes each message after its length.
  const isFramed = start.length > 5 && Number(start[0]) < 0x09 && start.readUInt32BE() > 0;
  if (isFramed && (start[4] === NEWLINE || startsWith(start.subarray(4), ZSTD_MARK))) return 'frames';
  // A stray NUL may be in any text, but UTF-16 and binary formats are full of them.
  return start.filter((byte) => byte === 0).length > 3 ? 'unknown' : undefined;
}

function containerOf(head: string): 'lines' | 'document' | 'table' {
  const start = head.trimStart();
  if (/^\[\s*([{[\]"\d]|$)/.test(start) && !/^\[\d+[-:/]/.test(start)) return 'document';
  const lines = start
    .split('\n', HEAD_LINES)
    .map((line) => line.trim())
    .filter((line) => line !== '');
  // Inside a document, an object on a line of its own follows a bracket, comma or colon.
  const standsAlone = (line: string, index: number): boolean =>
    /^\{\s*"/.test(line) && !/[[,:]$/.test(lines[index - 1] ?? '') && isJsonLine(line);
  if (lines.length === 0 || lines.some(standsAlone)) return 'lines';
  // JSON under a comment or a code fence is still JSON, and is refused as such.
  const opening = lines.slice(0, 4).findIndex((line) => /^[[{]$|^\[\{"/.test(line));
  // After an odd number of quotes, it is inside a table's cell.
  const isJson = opening >= 0 && lines.slice(0, opening).join('').split('"').length % 2 === 1;
  return start.startsWith('{') || isJson ? 'document' : 'table';
}
