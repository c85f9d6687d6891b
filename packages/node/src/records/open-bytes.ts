import { createReadStream } from 'node:fs';
import { GateError } from '@llm-gate/core/base';
import { MAX_COMPRESSION_RATIO, MAX_DECOMPRESSED_BYTES, MEGABYTE } from '../system/limits.ts';
import {
  CHUNK_BYTES,
  type Chunks,
  isSkippableFrame,
  nameOf,
  peek,
  STANDARD_INPUT,
  startsWith,
  ZSTD_MARK,
} from './bytes.ts';

const GZIP_MARK = Buffer.from([0x1f, 0x8b]);
const BYTE_ORDER_MARK = Buffer.from('\uFEFF');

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

async function inflaterOf(head: Buffer): Promise<((chunks: Chunks, file: string) => Chunks) | undefined> {
  if (startsWith(head, ZSTD_MARK) || isSkippableFrame(head)) return (await import('./zstd.ts')).unzstdStream;
  return startsWith(head, GZIP_MARK) ? (await import('./gzip.ts')).gunzipStream : undefined;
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
