import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream';
import { GateError } from '@llm-gate/core/base';
import { MAX_COMPRESSION_RATIO, MAX_DECOMPRESSED_BYTES, MEGABYTE } from '../system/limits.ts';

export type Chunks = AsyncIterable<Buffer>;

export const STANDARD_INPUT = '-';

/** Larger chunks outlive the quick garbage collections, and bring on slow ones. */
const CHUNK_BYTES = MEGABYTE / 4;
const GZIP_MARK = Buffer.from([0x1f, 0x8b]);
export const ZSTD_MARK = Buffer.from([0x28, 0xb5, 0x2f, 0xfd]);
const BYTE_ORDER_MARK = Buffer.from('\uFEFF');

/** What messages call the file at `path`. */
export function nameOf(path: string): string {
  return path === STANDARD_INPUT ? 'standard input' : path;
}

/** The text of a file as bytes, decompressed. `onChunk` sees them as they are stored. */
export async function openBytes(path: string, onChunk?: (chunk: Buffer) => void): Promise<Chunks> {
  const stream = path === STANDARD_INPUT ? process.stdin : createReadStream(path, { highWaterMark: CHUNK_BYTES });
  let stored = 0;
  async function* watched(): Chunks {
    for await (const chunk of stream) {
      stored += chunk.length;
      onChunk?.(chunk);
      yield chunk;
    }
  }
  const file = await peek(watched(), (head) => head.length >= ZSTD_MARK.length);
  const inflate = await inflaterOf(file.head);
  const content = inflate ? withinLimit(inflate(file.from(0), nameOf(path)), nameOf(path), () => stored) : file.from(0);
  const text = await peek(content, (head) => head.length >= BYTE_ORDER_MARK.length);
  return text.from(startsWith(text.head, BYTE_ORDER_MARK) ? BYTE_ORDER_MARK.length : 0);
}

export interface Peeked {
  head: Buffer;
  /** The whole stream again, from this place in the head. */
  from(offset: number): Chunks;
  close(): Promise<unknown>;
}

/** Reads until `isEnough`, without using the stream up. */
export async function peek(chunks: Chunks, isEnough: (head: Buffer) => boolean): Promise<Peeked> {
  const iterator = chunks[Symbol.asyncIterator]();
  let head = Buffer.alloc(0);
  while (!isEnough(head)) {
    const { done, value } = await iterator.next();
    if (done) break;
    head = Buffer.concat([head, value]);
  }
  const close = async (): Promise<unknown> => iterator.return?.();
  async function* from(offset: number): Chunks {
    try {
      yield head.subarray(offset);
      yield* { [Symbol.asyncIterator]: () => iterator };
    } finally {
      await close();
    }
  }
  return { head, from, close };
}

export const NEWLINE = 0x0a;

export function countLines(bytes: Buffer): number {
  let count = 0;
  for (let index = bytes.indexOf(NEWLINE); index !== -1; index = bytes.indexOf(NEWLINE, index + 1)) count += 1;
  return count;
}

export function startsWith(bytes: Buffer, mark: Buffer): boolean {
  return mark.equals(bytes.subarray(0, mark.length));
}

async function inflaterOf(head: Buffer): Promise<((chunks: Chunks, file: string) => Chunks) | undefined> {
  if (startsWith(head, ZSTD_MARK)) return (await import('./zstd.ts')).unzstdStream;
  if (!startsWith(head, GZIP_MARK)) return undefined;
  const { createGunzip } = await import('node:zlib');
  // A failure of the pipeline also ends the loop over it, which is where it is reported.
  return (chunks) => pipeline(chunks, createGunzip({ chunkSize: CHUNK_BYTES }), () => {});
}

async function* withinLimit(chunks: Chunks, file: string, stored: () => number): Chunks {
  let size = 0;
  for await (const chunk of chunks) {
    size += chunk.length;
    if (size > Math.min(MAX_DECOMPRESSED_BYTES, 16 * MEGABYTE + stored() * MAX_COMPRESSION_RATIO)) {
      const limit = `${MAX_DECOMPRESSED_BYTES / 1024 / MEGABYTE} GB, or ${MAX_COMPRESSION_RATIO} times its size`;
      throw new GateError(`it decompresses past the limit of ${limit}. Check the file, or unpack it first.`, { file });
    }
    yield chunk;
  }
}
