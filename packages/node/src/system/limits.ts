import { GateError, type Source } from '@llm-gate/core/base';

export const MEGABYTE = 1024 * 1024;

/** Of a line, a CSV row or a JSON value that cannot be read in parts. It leaves room for a prompt with images. */
export const MAX_RECORD_BYTES = 64 * MEGABYTE;

/** Of the columns that are read from one row group, or of a Parquet file that comes through a pipe. */
export const MAX_PARQUET_BYTES = 1024 * MEGABYTE;

/** Of an image or a PDF in a case. */
export const MAX_ATTACHMENT_BYTES = 20 * MEGABYTE;

export const MAX_DECOMPRESSED_BYTES = 50 * 1024 * MEGABYTE;

/** Even one record repeated over and over compresses less than this. */
export const MAX_COMPRESSION_RATIO = 600;

export function recordTooLarge(source: Source): GateError {
  return new GateError(
    `this record is larger than the limit of ${MAX_RECORD_BYTES / MEGABYTE} MB. ` +
      'Write one record a line, and check that no quote or bracket is left open.',
    source,
  );
}

export function batchTooLarge(source: Source): GateError {
  return new GateError(
    `this batch of spans is larger than the limit of ${MAX_RECORD_BYTES / MEGABYTE} MB. Export smaller batches.`,
    source,
  );
}
