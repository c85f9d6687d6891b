import { createReadStream } from 'node:fs';
import { open, stat } from 'node:fs/promises';
import { text } from 'node:stream/consumers';
import { brotliDecompressSync, gunzipSync } from 'node:zlib';
import { type Fields, GateError, isGateError } from '@llm-gate/core/base';
import {
  type AsyncBuffer,
  type ColumnData,
  type Compressors,
  type FileMetaData,
  type ParquetParsers,
  parquetMetadataAsync,
  parquetRead,
  parquetSchema,
} from 'hyparquet';
import { MAX_PARQUET_BYTES, MEGABYTE } from '../system/limits.ts';
import { joined } from './block.ts';
import { type Chunks, nameOf, STANDARD_INPUT } from './bytes.ts';
import { blankRecord, type Entry } from './entry.ts';
import { partsOf, refuseUnreadableParts, refuseUnreadableTypes, verifyPages } from './parquet-checks.ts';
import { loadUnzstd } from './zstd.ts';

const ROWS_AT_ONCE = 2000;

/** As text, since a `Date` would lose the microseconds that a latency is worked out from. */
const PARSERS: Partial<ParquetParsers> = {
  timestampFromMilliseconds: (time) => isoOf(time, 3),
  timestampFromMicroseconds: (time) => isoOf(time, 6),
  timestampFromNanoseconds: (time) => isoOf(time, 9),
  dateFromDays: (days) => new Date(days * 86_400_000).toJSON()?.slice(0, 10),
};

/** Reads one row group at a time. A row's number stands for its line, and a column that is not read has no value. */
export async function* parquetEntries(
  chunks: Chunks,
  path: string,
  pickColumns?: (names: string[]) => string[],
): AsyncGenerator<Entry[]> {
  const name = nameOf(path);
  const refuse = (cause: unknown): never => {
    if (isGateError(cause)) throw cause;
    throw new GateError('the Parquet file is broken or cut off. Export it again.', { file: name }, { cause });
  };
  const file = await openForSeeking(chunks, path);
  try {
    const metadata = await parquetMetadataAsync(file).catch(refuse);
    const { children } = parquetSchema(metadata);
    const names = children.map(({ element }) => element.name);
    const columns = pickColumns?.(names) ?? names;
    for (const child of children) if (columns.includes(child.element.name)) refuseUnreadableTypes(child, name);
    const blank = blankRecord(names);
    const compressors = await loadCompressors(name);
    let rowStart = 0;
    for (const group of metadata.row_groups) {
      const [parts, size] = [partsOf(group, columns), Number(group.num_rows)];
      refuseUnreadableParts(parts, size, name);
      if (size === 0) continue;
      for (const part of parts) await verifyPages(file, part).catch(refuse);
      const range = { file, metadata, compressors, columns, rowStart, rowEnd: rowStart + size };
      const values = await readColumns(range).catch(refuse);
      for (let first = 0; first < size; first += ROWS_AT_ONCE) {
        yield Array.from({ length: Math.min(ROWS_AT_ONCE, size - first) }, (_, offset) => {
          const record: Fields = { ...blank };
          for (const [column, cells] of values) record[column] = plain(cells[first + offset]);
          return { record, source: { file: name, line: rowStart + first + offset + 1 } };
        });
      }
      rowStart += size;
    }
  } finally {
    await file.close?.();
  }
}

/** Parquet is read from its end. The stream is used up first, as that is what hashes the file. */
async function openForSeeking(chunks: Chunks, path: string): Promise<AsyncBuffer & { close?(): Promise<void> }> {
  const isPlain = path !== STANDARD_INPUT && (await stat(path)).isFile() && (await startOf(path)) === 'PAR1';
  const held: Buffer[] = [];
  let byteLength = 0;
  for await (const chunk of chunks) {
    byteLength += chunk.length;
    if (isPlain) continue;
    held.push(chunk);
    if (byteLength > MAX_PARQUET_BYTES) {
      const problem = `piped or compressed Parquet is held in memory, up to the limit of ${MAX_PARQUET_BYTES / MEGABYTE} MB.`;
      throw new GateError(`${problem} Save it as a plain file, and name that.`, { file: nameOf(path) });
    }
  }
  if (!isPlain) return joined(held).buffer;
  const handle = await open(path);
  return {
    byteLength,
    async slice(start, end = byteLength) {
      if (start < 0 || end > byteLength) throw new RangeError('outside the file');
      const bytes = new Uint8Array(end - start);
      await handle.read(bytes, 0, bytes.length, start);
      return bytes.buffer;
    },
    close: () => handle.close(),
  };
}

function startOf(path: string): Promise<string> {
  return text(createReadStream(path, { end: 3 }));
}

/** Snappy is built in. */
async function loadCompressors(file: string): Promise<Compressors> {
  const unzstd = await loadUnzstd();
  return {
    GZIP: (input, size) => gunzipSync(input, { maxOutputLength: size || 1 }),
    BROTLI: (input, size) => brotliDecompressSync(input, { maxOutputLength: size || 1 }),
    ZSTD(input, size) {
      const page = unzstd(input, { file }, size);
      if (!page) throw new RangeError('a page is larger than it says');
      return page;
    },
  };
}

interface Range {
  file: AsyncBuffer;
  metadata: FileMetaData;
  compressors: Compressors;
  columns: string[];
  rowStart: number;
  rowEnd: number;
}

async function readColumns(range: Range): Promise<[string, unknown[]][]> {
  const { columns, rowStart, rowEnd } = range;
  if (columns.length === 0) return [];
  const parts: ColumnData[] = [];
  await parquetRead({ ...range, parsers: PARSERS, onChunk: (part) => parts.push(part) });
  return columns.map((column) => {
    const cells: unknown[] = [];
    for (const { columnData } of parts.filter(({ columnName }) => columnName === column)) {
      for (const cell of columnData) cells.push(cell);
    }
    if (cells.length !== rowEnd - rowStart) throw new RangeError('a column has too few or too many values');
    return [column, cells];
  });
}

/** As JSON would give it. An integer that a number cannot hold keeps its digits. */
function plain(value: unknown): unknown {
  if (typeof value === 'bigint') return Number.isSafeInteger(Number(value)) ? Number(value) : String(value);
  if (typeof value !== 'object' || value === null) return value ?? null;
  if (value instanceof Uint8Array) return Buffer.from(value).toString('hex');
  if (Array.isArray(value) || ArrayBuffer.isView(value)) return Array.from(value as ArrayLike<unknown>, plain);
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, plain(inner)]));
}

function isoOf(time: bigint, decimals: number): string | null {
  const iso = new Date(Number(time / 10n ** BigInt(decimals - 3))).toJSON();
  const belowMillis = time > 0n ? String(time).padStart(decimals, '0').slice(-decimals).slice(3) : '';
  return iso && `${iso.slice(0, -1)}${belowMillis}Z`;
}
