// Node 20's zlib has no zstd. fzstd decodes blocks, but trusts them, so frames (RFC 8878, section 3.1) are checked here.

import { GateError, type Source } from '@llm-gate/core/base';
import { Decompress } from 'fzstd';
import loadXxhash, { type XXHashAPI } from 'xxhash-wasm';
import { MEGABYTE } from '../system/limits.ts';
import { type Chunks, isSkippableFrame, startsWith, ZSTD_MARK } from './bytes.ts';

/** Yields how many bytes it wants next, and is resumed with them. */
type Reader<Result = void> = Generator<number, Result, Buffer>;

const REPEATED_BYTE = 1;

let xxhash: Promise<XXHashAPI> | undefined;

export async function* unzstdStream(chunks: Chunks, file: string): Chunks {
  xxhash ??= loadXxhash();
  const push = startUnzstd({ file }, await xxhash);
  for await (const chunk of chunks) yield* push(chunk, false);
  yield* push(Buffer.alloc(0), true);
}

/** For data that is held whole: a message, or a page of Parquet. It gives nothing for more than `maxBytes`. */
export async function loadUnzstd(): Promise<
  (bytes: Uint8Array, source: Source, maxBytes: number) => Buffer | undefined
> {
  xxhash ??= loadXxhash();
  const hashes = await xxhash;
  return (bytes, source, maxBytes) => {
    const parts: Buffer[] = [];
    let size = 0;
    for (const part of startUnzstd(source, hashes)(bytes, true)) {
      size += part.length;
      if (size > maxBytes) return undefined;
      parts.push(part);
    }
    return Buffer.concat(parts);
  };
}

/** Gives a block of at most 128 KB at a time, so that the caller can stop at a limit. */
function startUnzstd(source: Source, hashes: XXHashAPI): (bytes: Uint8Array, isLast: boolean) => Generator<Buffer> {
  const ready: Buffer[] = [];
  let held = Buffer.alloc(0);
  let frame: Reader | undefined;
  let wanted = 0;
  return function* (bytes, isLast) {
    held = Buffer.concat([held, bytes]);
    try {
      while (frame ? held.length >= wanted : held.length > 0) {
        frame ??= readFrame(hashes, (block) => ready.push(Buffer.from(block)));
        const step: IteratorResult<number, void> = frame.next(held.subarray(0, wanted));
        held = held.subarray(wanted);
        [frame, wanted] = step.done ? [undefined, 0] : [frame, step.value];
        yield* ready.splice(0);
      }
      if (isLast && frame) throw new RangeError('the data ends inside a frame');
    } catch (cause) {
      throw new GateError('the zstd data is damaged or cut off. Export or copy the file again.', source, { cause });
    }
  };
}

function* readFrame(hashes: XXHashAPI, emit: (block: Uint8Array) => void): Reader {
  const mark = yield ZSTD_MARK.length;
  if (isSkippableFrame(mark)) {
    for (let left = (yield 4).readUInt32LE(); left > 0; left -= MEGABYTE) yield Math.min(left, MEGABYTE);
    return;
  }
  if (!startsWith(mark, ZSTD_MARK)) throw new RangeError('no frame starts here');
  const header = yield* readHeader();
  const hash = header.hasChecksum ? hashes.create64() : undefined;
  let size = 0;
  const decoder = new Decompress((block) => {
    if (block.length === 0) return;
    size += block.length;
    hash?.update(block);
    emit(block);
  });

  let unread = [mark, header.bytes];
  for (;;) {
    const blockHeader = yield 3;
    const bits = blockHeader.readUIntLE(0, 3);
    unread.push(blockHeader, yield ((bits >> 1) & 3) === REPEATED_BYTE ? 1 : bits >> 3);
    if (bits & 1) break;
    decoder.push(Buffer.concat(unread));
    unread = [];
  }
  const checksum = yield hash ? 4 : 0;
  decoder.push(Buffer.concat([...unread, checksum]), true);
  if (size !== (header.contentSize ?? size)) throw new RangeError('the size differs from the stated one');
  if (hash && Number(BigInt.asUintN(32, hash.digest())) !== checksum.readUInt32LE()) {
    throw new RangeError('the checksum differs');
  }
}

function* readHeader(): Reader<{ bytes: Buffer; hasChecksum: boolean; contentSize: number | undefined }> {
  const descriptor = yield 1;
  const flags = descriptor.readUInt8();
  const isOneSegment = (flags >> 5) & 1;
  const window = yield 1 - isOneSegment;
  const dictionary = yield [0, 1, 2, 4][flags & 3] as number;
  const size = yield [isOneSegment, 2, 4, 8][flags >> 6] as number;
  if (dictionary.some(Boolean)) throw new RangeError('it needs a dictionary');
  const stated = size.reduceRight((sum, byte) => 256 * sum + byte, 0) + (size.length === 2 ? 256 : 0);
  return {
    bytes: Buffer.concat([descriptor, window, dictionary, size]),
    hasChecksum: (flags & 4) !== 0,
    contentSize: size.length > 0 ? stated : undefined,
  };
}
