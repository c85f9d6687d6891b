// Node 20's zlib has no zstd.

import { GateError, type Source } from '@llm-gate/core/base';
import { Decompress } from 'fzstd';
import { batchTooLarge, MAX_RECORD_BYTES } from '../system/limits.ts';

/** Even at the highest ratio that zstd has, a piece this small gives no more than 32 MB before a limit is looked at. */
const PIECE_BYTES = 1024;

export async function* unzstdStream(chunks: AsyncIterable<Buffer>, file: string): AsyncIterable<Buffer> {
  const push = startUnzstd({ file });
  for await (const chunk of chunks) yield* push(chunk, false);
  yield* push(Buffer.alloc(0), true);
}

/** One message, which is held whole. */
export function unzstd(bytes: Buffer, source: Source): Buffer {
  const parts: Buffer[] = [];
  let size = 0;
  for (const part of startUnzstd(source)(bytes, true)) {
    size += part.length;
    if (size > MAX_RECORD_BYTES) throw batchTooLarge(source);
    parts.push(part);
  }
  return Buffer.concat(parts);
}

function startUnzstd(source: Source): (bytes: Buffer, isLast: boolean) => Generator<Buffer> {
  const ready: Buffer[] = [];
  const stream = new Decompress((part) => part.length > 0 && ready.push(Buffer.from(part)));
  // The library wants to be told of the end along with the last bytes, so one piece is held back.
  let held: Buffer | undefined;
  const take = (isLast: boolean): Buffer[] => {
    try {
      if (held) stream.push(held, isLast);
    } catch (cause) {
      throw new GateError('the zstd data is broken or cut off. Export the file again.', source, { cause });
    }
    return ready.splice(0);
  };
  return function* (bytes, isLast) {
    for (let start = 0; start < bytes.length; start += PIECE_BYTES) {
      yield* take(false);
      held = bytes.subarray(start, start + PIECE_BYTES);
    }
    if (isLast) yield* take(true);
  };
}
