import { MEGABYTE } from '../system/limits.ts';

export type Chunks = AsyncIterable<Buffer>;

export const STANDARD_INPUT = '-';

/** Larger chunks outlive the quick garbage collections, and bring on slow ones. */
export const CHUNK_BYTES = MEGABYTE / 4;
export const ZSTD_MARK = Buffer.from([0x28, 0xb5, 0x2f, 0xfd]);

/** What messages call the file at `path`. */
export function nameOf(path: string): string {
  return path === STANDARD_INPUT ? 'standard input' : path;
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

/** What a zstd writer may put between frames, as `pzstd` does before each. */
export function isSkippableFrame(bytes: Buffer): boolean {
  return bytes.length >= 4 && bytes.readUInt32LE() >>> 4 === 0x184d2a5;
}
