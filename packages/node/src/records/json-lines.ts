import { isUtf8 } from 'node:buffer';
import { describeTooDeep, isDeeperThan, isRecord, MAX_NESTING, messageOf, parseExactJson } from '@llm-gate/core/base';
import type { Origin } from '@llm-gate/core/telemetry';
import { NOT_UTF8 } from '../system/files/read-text.ts';
import { MAX_RECORD_BYTES, recordTooLarge } from '../system/limits.ts';
import { type Block, joined } from './block.ts';
import { type Chunks, countLines, NEWLINE } from './bytes.ts';
import { CUT_OFF, type Entry, entriesIn, type Wrapping } from './entry.ts';

export async function* lineBlocks(chunks: Chunks, file: string): AsyncGenerator<Block> {
  let held: Buffer[] = [];
  let heldBytes = 0;
  let line = 1;
  const blockOf = (parts: Buffer[], isLast: boolean): Block => {
    const bytes = joined(parts);
    const block: Block = { encoding: 'lines', bytes, file, firstLine: line, isLast };
    line += countLines(bytes);
    return block;
  };
  for await (const chunk of chunks) {
    const cut = startOfLastLine(chunk, held.at(-1)?.at(-1) === NEWLINE);
    if (heldBytes + (cut === undefined ? chunk.length : chunk.indexOf(NEWLINE)) > MAX_RECORD_BYTES) {
      throw recordTooLarge({ file, line });
    }
    if (cut !== undefined) {
      yield blockOf([...held, chunk.subarray(0, cut)], false);
      [held, heldBytes] = [[], 0];
    }
    held.push(chunk.subarray(cut));
    heldBytes += chunk.length - (cut ?? 0);
  }
  yield blockOf(held, true);
}

/** Where the last line that is not blank starts, if it starts in this chunk. */
function startOfLastLine(chunk: Buffer, startsLine: boolean): number | undefined {
  const lastVisible = chunk.findLastIndex((byte) => byte > 0x20);
  if (lastVisible === -1) return undefined;
  const start = chunk.lastIndexOf(NEWLINE, lastVisible) + 1;
  return start > 0 || startsLine ? start : undefined;
}

export function* entriesOfLines(
  block: Block,
  { unwrap, isExact }: Wrapping,
  reads?: (line: number) => boolean,
): Generator<Entry> {
  const { bytes, file, firstLine, isLast = false } = block;
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const isText = isUtf8(buffer);
  for (let line = firstLine, start = 0; start < buffer.length; line += 1) {
    const newline = buffer.indexOf(NEWLINE, start);
    const end = newline === -1 ? buffer.length : newline;
    const text = start === end || reads?.(line) === false ? '' : buffer.toString('utf8', start, end).trim();
    start = end + 1;
    if (text === '') continue;
    const source = { file, line };
    const value = parseLine(text, isExact);
    if (value instanceof InvalidJson) yield brokenLine(text, value, source, isLast, newline !== -1);
    else if (!isText && text.includes('\uFFFD')) yield { problem: NOT_UTF8, source };
    else if (isTooDeep(text, value)) yield { problem: describeTooDeep(MAX_NESTING), source };
    else if (isRecord(value) && !unwrap?.(value)) yield { record: value, source };
    else yield* entriesIn(value, source, unwrap);
  }
}

/** Each level takes two brackets, so most lines are too short to need a look. */
function isTooDeep(text: string, value: unknown): boolean {
  return text.length > 2 * MAX_NESTING && isDeeperThan(MAX_NESTING, value);
}

class InvalidJson {
  /** The line is sound as far as it goes. */
  readonly endsEarly: boolean;

  constructor(error: unknown, text: string) {
    this.endsEarly = new RegExp(`end of JSON input|at position ${text.length}\\b`).test(messageOf(error));
  }
}

export function isJsonLine(text: string): boolean {
  return !(parseLine(text) instanceof InvalidJson);
}

const STRING_OR_NAN = /"[^"\\]*(?:\\.[^"\\]*)*"?|NaN/g;
const MAX_MENDED_LENGTH = 1_000_000;

function parseLine(text: string, isExact = false): unknown {
  try {
    return isExact ? parseExactJson(text) : JSON.parse(text);
  } catch (error) {
    // Python writes a missing number as NaN, which JSON does not have.
    const canMend = text.length < MAX_MENDED_LENGTH && text.includes('NaN');
    const mended = canMend ? text.replace(STRING_OR_NAN, (match) => (match === 'NaN' ? 'null' : match)) : text;
    return mended === text ? new InvalidJson(error, text) : parseLine(mended, isExact);
  }
}

/** The parser's own message is left out, as it quotes the line, which may hold a customer's text. */
function brokenLine(text: string, fault: InvalidJson, source: Origin, isLast: boolean, isEnded: boolean): Entry {
  const isCutOff = isLast && text.startsWith('{') && (fault.endsEarly || !isEnded);
  return isCutOff ? { problem: CUT_OFF, source, trailing: true } : { problem: 'not valid JSON', source };
}
