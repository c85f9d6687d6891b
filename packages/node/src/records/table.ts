import { type Fields, GateError, plural } from '@llm-gate/core/base';
import type { Origin } from '@llm-gate/core/telemetry';
import { MAX_RECORD_BYTES, recordTooLarge } from '../system/limits.ts';
import type { Chunks } from './bytes.ts';
import { blankRecord, CUT_OFF, type Entry } from './entry.ts';
import { layoutOf } from './table-layout.ts';
import { isBlankRow, type Row, RowSplitter } from './table-rows.ts';

interface Header {
  names: string[];
  blank: Fields;
}

/** The rows of a piece are all alive at once, and the garbage collector copies what is alive. */
const PIECE_BYTES = 32 * 1024;

/** Reads CSV or TSV, whose layout `head` shows. Every cell stays text. */
export async function* tableEntries(chunks: Chunks, file: string, head: string): AsyncGenerator<Entry[]> {
  const { delimiter, titleRows, decimal } = layoutOf(head);
  let header: Header | undefined;
  let rowsAbove = titleRows;
  // One row is held back, since the last may be cut off or hold totals.
  let held: Row | undefined;

  for await (const rows of rowsOf(chunks, file, delimiter)) {
    const entries: Entry[] = [];
    for (const row of rows) {
      if (row.isBroken) throw openQuote({ file, line: row.line });
      if (rowsAbove > 0) rowsAbove -= 1;
      else if (!header) header = headerOf(row, file);
      // Files that were joined repeat their header.
      else if (!header.names.every((name, index) => name === row.cells[index])) {
        if (held) entries.push(rowEntry(header, held.cells, { file, line: held.line, decimal }, false));
        held = row;
      }
    }
    yield entries;
  }
  if (header && held) yield [rowEntry(header, held.cells, { file, line: held.line, decimal }, true)];
}

async function* rowsOf(chunks: Chunks, file: string, delimiter: string): AsyncGenerator<Row[]> {
  const decoder = new TextDecoder('utf-8', { fatal: true });
  const splitter = new RowSplitter(delimiter);
  for await (const chunk of chunks) {
    for (let start = 0; start < chunk.length; start += PIECE_BYTES) {
      yield splitter.push(decoder.decode(chunk.subarray(start, start + PIECE_BYTES), { stream: true }));
      if (splitter.unread.length > MAX_RECORD_BYTES) throw recordTooLarge({ file, line: splitter.line });
    }
  }
  yield splitter.end(decoder.decode());
}

function openQuote(source: Origin): GateError {
  const remedy = 'Close the quote, and write a quote inside a quoted cell twice.';
  return new GateError(`a quoted cell in this row does not end where it should. ${remedy}`, source);
}

function headerOf({ cells, line }: Row, file: string): Header {
  const names = cells.slice(0, cells.findLastIndex((cell) => cell !== '') + 1);
  const seen = new Set<string>();
  const repeated = names.find((name) => name !== '' && seen.size === seen.add(name).size);
  if (repeated === undefined) return { names, blank: blankRecord(names.filter((name) => name !== '')) };
  throw new GateError(`two columns are named "${repeated}". The first row must name each column once.`, { file, line });
}

function rowEntry({ names, blank }: Header, cells: string[], source: Origin, isLast: boolean): Entry {
  if (isLast && /^(grand )?(totals?|sum|average):?$/i.test(cells[0] ?? '') && cells.includes('')) {
    return { problem: 'the last row holds totals', source, trailing: true };
  }
  const isShort = cells.length < names.length;
  if (isShort && isLast) return { problem: CUT_OFF, source, trailing: true };
  if (isShort || (cells.length > names.length && !isBlankRow(cells.slice(names.length)))) {
    const remedy = isShort ? '' : '. Put quotes around a cell that holds the delimiter';
    return { problem: `${plural(cells.length, 'cell')}, where the header has ${names.length}${remedy}`, source };
  }
  const record = { ...blank };
  for (let index = 0; index < names.length; index += 1) {
    const name = names[index] as string;
    if (name !== '') record[name] = detached(cells[index] as string);
  }
  return { record, source };
}

/** V8 keeps a longer part of a string as a view of it, so each label that is kept would hold a chunk of the file. */
function detached(cell: string): string {
  return cell.length < 13 ? cell : ` ${cell}`.slice(1);
}
