import { crc32 } from 'node:zlib';
import { GateError } from '@llm-gate/core/base';
import type { AsyncBuffer, ColumnMetaData, RowGroup, SchemaTree } from 'hyparquet';
// biome-ignore lint/style/noRestrictedImports: the package exports this path, and has no other way to a page's header.
import { deserializeTCompactProtocol } from 'hyparquet/src/thrift.js';
import { MAX_PARQUET_BYTES, MEGABYTE } from '../system/limits.ts';

const CODECS = ['UNCOMPRESSED', 'SNAPPY', 'ZSTD', 'GZIP', 'BROTLI'];

const REMEDY_BY_TYPE: Record<string, string> = {
  INTERVAL: "Write it as a number, such as with DuckDB's epoch_ms(latency) AS latency_ms.",
  BSON: 'Write it as JSON.',
};

export function refuseUnreadableTypes(column: SchemaTree, file: string): void {
  const type = column.element.converted_type ?? '';
  if (type in REMEDY_BY_TYPE) {
    const problem = `the column "${column.path.join('.')}" has the type ${type}, which cannot be read.`;
    throw new GateError(`${problem} ${REMEDY_BY_TYPE[type]}`, { file });
  }
  for (const child of column.children) refuseUnreadableTypes(child, file);
}

/** What a row group holds of these columns. */
export function partsOf(group: RowGroup, columns: string[]): ColumnMetaData[] {
  return group.columns
    .flatMap(({ meta_data }) => meta_data ?? [])
    .filter(({ path_in_schema: [column = ''] }) => columns.includes(column));
}

export function refuseUnreadableParts(parts: ColumnMetaData[], rows: number, file: string): void {
  const odd = parts.find(({ codec }) => !CODECS.includes(codec));
  if (odd)
    throw new GateError(`it is compressed with ${odd.codec}. Write it with snappy, zstd, gzip or brotli.`, { file });
  // A column that repeats one value takes no room in the file, but 8 bytes a row once it is read.
  const bytes = parts.reduce(
    (sum, part) => sum + Math.max(Number(part.total_uncompressed_size), 8 * Number(part.num_values)),
    0,
  );
  if (Math.max(bytes, 8 * rows) > MAX_PARQUET_BYTES) {
    const problem = `a row group is larger than the limit of ${MAX_PARQUET_BYTES / MEGABYTE} MB.`;
    throw new GateError(`${problem} Write smaller ones, such as with pyarrow's row_group_size=100000.`, { file });
  }
}

/** Spark gives each page a checksum, as pyarrow does on request. hyparquet does not look at them. */
export async function verifyPages(file: AsyncBuffer, part: ColumnMetaData): Promise<void> {
  const start = Number(part.dictionary_page_offset || part.data_page_offset);
  const view = new DataView(await file.slice(start, start + Number(part.total_compressed_size)));
  for (const reader = { view, offset: 0 }; reader.offset < view.byteLength; ) {
    const { field_3: size, field_4: checksum } = deserializeTCompactProtocol(reader);
    if (checksum === undefined) return;
    if (crc32(new Uint8Array(view.buffer, reader.offset, size)) !== checksum >>> 0) {
      throw new RangeError('the checksum of a page differs');
    }
    reader.offset += size;
  }
}
