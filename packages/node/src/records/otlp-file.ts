import { BinaryReader, WireType } from '@bufbuild/protobuf/wire';
import { GateError, MalformedRecord } from '@llm-gate/core/base';
import { batchTooLarge, MAX_RECORD_BYTES, MEGABYTE } from '../system/limits.ts';
import { type Block, joined } from './block.ts';
import { type Chunks, startsWith, ZSTD_MARK } from './bytes.ts';
import type { Entry } from './entry.ts';
import { decodeOtlp } from './otlp-protobuf.ts';

/** Says where the first message lies in bytes that begin with it, unless they are too few to tell. */
type Framing = (bytes: Buffer) => { start: number; end: number } | undefined;

/** A request is a row of fields, each with one service's spans. So are requests that were written back to back. */
const FIELDS: Framing = (bytes) => {
  const reader = new BinaryReader(bytes);
  try {
    const [field, type] = reader.tag();
    if (type !== WireType.LengthDelimited) reader.skip(type, field);
    const length = type === WireType.LengthDelimited ? reader.uint32() : 0;
    return { start: 0, end: reader.pos + length };
  } catch {
    return undefined;
  }
};

const LENGTH_FIRST: Framing = (bytes) => (bytes.length < 4 ? undefined : { start: 4, end: 4 + bytes.readUInt32BE() });

const MAX_HEADER_BYTES = 20;
const BLOCK_BYTES = MEGABYTE / 8;

/** OTLP as an exporter sends it. */
export async function* requestBlocks(chunks: Chunks, file: string): AsyncGenerator<Block> {
  let firstLine = 1;
  for await (const fields of messagesIn(chunks, FIELDS, file)) {
    yield { encoding: 'protobuf', bytes: joined(fields), file, firstLine };
    firstLine += fields.length;
  }
}

/** As the collector's file exporter writes protobuf, and JSON too when it compresses. */
export async function* frameBlocks(chunks: Chunks, file: string): AsyncGenerator<Block> {
  let firstLine = 1;
  for await (const messages of messagesIn(chunks, LENGTH_FIRST, file)) {
    for (const stored of messages) {
      const unzstd = startsWith(stored, ZSTD_MARK) ? await (await import('./zstd.ts')).loadUnzstd() : undefined;
      const source = { file, line: firstLine };
      const message = unzstd ? unzstd(stored, source, MAX_RECORD_BYTES) : stored;
      if (!message) throw batchTooLarge(source);
      const encoding = message.toString('latin1', 0, 1) === '{' ? 'lines' : 'protobuf';
      yield { encoding, bytes: joined([message]), file, firstLine: firstLine++ };
    }
  }
}

export function* entriesOfProtobuf({ bytes, file, firstLine }: Block): Generator<Entry> {
  let rest = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  try {
    for (let line = firstLine; rest.length > 0; line += 1) {
      const end = FIELDS(rest)?.end ?? rest.length;
      for (const record of decodeOtlp(rest.subarray(0, end))) yield { record, source: { file, line } };
      rest = rest.subarray(end);
    }
  } catch (error) {
    if (!(error instanceof MalformedRecord)) throw error;
    throw new GateError(`${error.message}. Export the traces again, with no logs or metrics in the same file.`, {
      file,
    });
  }
}

/** Whole messages, some at a time. */
async function* messagesIn(chunks: Chunks, framing: Framing, file: string): AsyncGenerator<Buffer[]> {
  let held: Buffer[] = [];
  let [heldBytes, wanted] = [0, 0];
  for await (const chunk of chunks) {
    held.push(chunk);
    heldBytes += chunk.length;
    if (heldBytes < wanted) continue;
    let rest = Buffer.concat(held);
    let [messages, size]: [Buffer[], number] = [[], 0];
    let next = framing(rest);
    for (; next && next.end <= rest.length; next = framing(rest)) {
      messages.push(rest.subarray(next.start, next.end));
      rest = rest.subarray(next.end);
      size += next.end;
      if (size < BLOCK_BYTES) continue;
      yield messages;
      [messages, size] = [[], 0];
    }
    if (messages.length > 0) yield messages;
    [held, heldBytes, wanted] = [[rest], rest.length, next?.end ?? 0];
    if (wanted > MAX_RECORD_BYTES) throw batchTooLarge({ file });
    if (!next && heldBytes > MAX_HEADER_BYTES) break;
  }
  if (heldBytes > 0) throw new GateError('the protobuf is broken or cut off. Export the file again.', { file });
}
