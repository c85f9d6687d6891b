import { isUtf8 } from 'node:buffer';
import { type Fields, GateError, plural } from '@llm-gate/core/base';
import type { Origin } from '@llm-gate/core/telemetry';
import { MAX_RECORD_BYTES, recordTooLarge } from '../system/limits.ts';
import { type Block, joined, type Table } from './block.ts';
import { type Chunks, countLines, NEWLINE } from './bytes.ts';
import { blankRecord, CUT_OFF, type Entry } from './entry.ts';
import { layoutOf } from './table-layout.ts';
import { isBlankRow, type Row, RowSplitter } from './table-rows.ts';

interface Header extends Table {
  file: string;
  blank: Fields;
}

/** The rows of a piece are all alive at once, and the garbage collector copies what is alive. */
const PIECE_BYTES = 32 * 1024;
const [QUOTE, RETURN] = [0x22, 0x0d];

/** Reads CSV or TSV, whose layout `head` shows. Every cell stays text. */
export async function* tableBatches(
  chunks: Chunks,
  file: string,
  head: string,
  sharesRows = false,
): AsyncGenerator<Entry[] | Block> {
  const { delimiter, titleRows, decimal } = layoutOf(head);
  const decoder = new TextDecoder('utf-8', { fatal: true });
  const splitter = new RowSplitter(delimiter);
  let header: Header | undefined;
  let rowsAbove = titleRows;
  // One row is held back, since the last may be cut off or hold totals.
  let held: Row | undefined;

  function entriesOf(rows: Row[]): Entry[] {
    const entries: Entry[] = [];
    for (const row of rows) {
      if (row.isBroken) throw openQuote({ file, line: row.line });
      if (rowsAbove > 0) rowsAbove -= 1;
      else if (!header) header = headerOf({ names: namesOf(row, file), delimiter, decimal }, file);
      else if (!isRepeated(header, row)) {
        if (held) entries.push(rowEntry(header, held));
        held = row;
      }
    }
    return entries;
  }

  function* parse(bytes: Buffer): Generator<Entry[]> {
    for (const text of piecesOf(bytes, decoder)) {
      yield entriesOf(splitter.push(text));
      if (splitter.unread.length > MAX_RECORD_BYTES) throw recordTooLarge({ file, line: splitter.line });
    }
  }

  for await (const chunk of chunks) {
    const start = chunk.indexOf(NEWLINE) + 1;
    yield* parse(chunk.subarray(0, start));
    const plain = sharesRows && header && splitter.unread === '' ? plainRows(chunk.subarray(start), header) : undefined;
    if (header && plain) {
      if (held) yield [rowEntry(header, held)];
      held = undefined;
      const table = { names: header.names, delimiter, decimal };
      yield { encoding: 'rows', bytes: joined([plain]), file, firstLine: splitter.line, table };
      splitter.line += countLines(plain);
    }
    yield* parse(chunk.subarray(start + (plain?.length ?? 0)));
  }
  yield entriesOf(splitter.end(decoder.decode()));
  if (header && held) yield [rowEntry(header, held, true)];
}

export function* entriesOfRows({ bytes, file, firstLine }: Block, table: Table): Generator<Entry> {
  const header = headerOf(table, file);
  const splitter = new RowSplitter(table.delimiter, firstLine);
  for (const text of piecesOf(bytes, new TextDecoder())) {
    for (const row of splitter.push(text)) if (!isRepeated(header, row)) yield rowEntry(header, row);
  }
  for (const row of splitter.end('')) if (!isRepeated(header, row)) yield rowEntry(header, row);
}

function* piecesOf(bytes: Uint8Array, decoder: InstanceType<typeof TextDecoder>): Generator<string> {
  for (let start = 0; start < bytes.length; start += PIECE_BYTES) {
    yield decoder.decode(bytes.subarray(start, start + PIECE_BYTES), { stream: true });
  }
}

/**
 * Where there is no quote, each line is a row, so another thread can parse them. This gives those before the last whole
 * line, if that is a record, which shows that the table's last row is not among them.
 */
function plainRows(bytes: Buffer, header: Header): Buffer | undefined {
  if (bytes.includes(QUOTE)) return undefined;
  const lines = bytes.subarray(0, Math.max(0, bytes.lastIndexOf(NEWLINE)));
  const rows = lines.subarray(0, lines.lastIndexOf(NEWLINE) + 1);
  for (let at = rows.indexOf(RETURN); at !== -1; at = rows.indexOf(RETURN, at + 1)) {
    if (rows[at + 1] !== NEWLINE) return undefined;
  }
  const [next] = new RowSplitter(header.delimiter).end(lines.toString('utf8', rows.length));
  return rows.length > 0 && next && !isRepeated(header, next) && isUtf8(rows) ? rows : undefined;
}

function openQuote(source: Origin): GateError {
  const remedy = 'Close the quote, and write a quote inside a quoted cell twice.';
  return new GateError(`a quoted cell in this row does not end where it should. ${remedy}`, source);
}

function headerOf(table: Table, file: string): Header {
  return { ...table, file, blank: blankRecord(table.names.filter((name) => name !== '')) };
}

/** Files that were joined repeat their header. */
function isRepeated({ names }: Header, { cells }: Row): boolean {
  return names[0] === cells[0] && names.every((name, index) => name === cells[index]);
}

function namesOf({ cells, line }: Row, file: string): string[] {
  const names = cells.slice(0, cells.findLastIndex((cell) => cell !== '') + 1);
  const seen = new Set<string>();
  const repeated = names.find((name) => name !== '' && seen.size === seen.add(name).size);
  if (repeated === undefined) return names;
  throw new GateError(`two columns are named "${repeated}". The first row must name each column once.`, { file, line });
}

function rowEntry({ names, blank, file, decimal }: Header, { cells, line }: Row, isLast = false): Entry {
  const source: Origin = { file, line, decimal };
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
