import { GateError } from '@llm-gate/core/base';
import { fileError, NOT_UTF8 } from '../system/files/read-text.ts';
import { MEGABYTE } from '../system/limits.ts';
import { countLines, nameOf, openBytes, peek } from './bytes.ts';
import type { Entry, Wrapping } from './entry.ts';
import { isJsonLine, type LineBlock, lineBlocks } from './json-lines.ts';

/** Lines of JSON come unparsed, so that threads can share that work. */
export type Batch = Entry[] | LineBlock;

export interface ContainerOptions extends Wrapping {
  /** Sees the file's bytes as they are stored. */
  onChunk?: (chunk: Buffer) => void;
}

const HEAD_BYTES = 64 * 1024;
const MAX_HEAD_BYTES = 4 * MEGABYTE;
const HEAD_LINES = 25;

/** Tells the container from the content, as names mislead: a `.jsonl` may be pretty-printed, or a `.json` gzipped. */
export async function* readBatches(path: string, options: ContainerOptions = {}): AsyncGenerator<Batch> {
  const file = nameOf(path);
  try {
    const { head, from, close } = await peek(
      await openBytes(path, options.onChunk),
      (bytes) => bytes.length >= MAX_HEAD_BYTES || (bytes.length >= HEAD_BYTES && countLines(bytes) >= HEAD_LINES),
    );
    if (isBinary(head)) {
      await close();
      const remedy = 'Export Parquet, protobuf, Excel or zip as JSON or CSV.';
      throw new GateError(`${NOT_UTF8}. ${remedy}`, { file });
    }
    const text = head.toString();
    const container = containerOf(text);
    if (container === 'lines') yield* lineBlocks(from(0), file);
    else if (container === 'table') yield* (await import('./table.ts')).tableEntries(from(0), file, text);
    else yield* (await import('./json-document.ts')).documentEntries(from(0), file, options);
  } catch (error) {
    throw fileError(error, file);
  }
}

/** A stray NUL may be in any text, but UTF-16 and binary formats are full of them. */
function isBinary(head: Buffer): boolean {
  return head.subarray(0, 1024).filter((byte) => byte === 0).length > 3;
}

function containerOf(head: string): 'lines' | 'document' | 'table' {
  const start = head.trimStart();
  if (/^\[\s*([{[\]"\d]|$)/.test(start) && !/^\[\d+[-:/]/.test(start)) return 'document';
  const lines = start
    .split('\n', HEAD_LINES)
    .map((line) => line.trim())
    .filter((line) => line !== '');
  // Inside a document, an object on a line of its own follows a bracket, comma or colon.
  const standsAlone = (line: string, index: number): boolean =>
    /^\{\s*"/.test(line) && !/[[,:]$/.test(lines[index - 1] ?? '') && isJsonLine(line);
  if (lines.length === 0 || lines.some(standsAlone)) return 'lines';
  // JSON under a comment or a code fence is still JSON, and is refused as such.
  return start.startsWith('{') || lines.slice(0, 4).some((line) => /^[[{]$|^\[\{"/.test(line)) ? 'document' : 'table';
}
