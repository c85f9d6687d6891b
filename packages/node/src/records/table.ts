import { GateError, plural } from '@llm-gate/core/base';
import type { Origin } from '@llm-gate/core/telemetry';
import { type CsvError, parse } from 'csv-parse';
import { MAX_RECORD_BYTES, recordTooLarge } from '../system/limits.ts';
import type { Chunks } from './bytes.ts';
import { CUT_OFF, type Entry } from './entry.ts';
import { CSV_OPTIONS, isBlankRow, layoutOf } from './table-layout.ts';

interface Row {
  cells: string[];
  line: number;
}

/** Reads CSV or TSV, whose layout `head` shows. Every cell stays text. */
export async function* tableEntries(chunks: Chunks, file: string, head: string): AsyncGenerator<Entry[]> {
  const { delimiter, titleRows, decimal } = layoutOf(head);
  let header: string[] | undefined;
  let rowsAbove = titleRows;
  // One row is held back, since the last may be cut off or hold totals.
  let held: Row | undefined;
  const entryOf = ({ cells, line }: Row, isLast: boolean): Entry =>
    rowEntry(header ?? [], cells, { file, line, decimal }, isLast);

  for await (const rows of rowsOf(chunks, file, delimiter)) {
    const entries: Entry[] = [];
    for (const row of rows) {
      if (rowsAbove > 0) rowsAbove -= 1;
      else if (!header) header = namesOf(row, file);
      // Files that were joined repeat their header.
      else if (!header.every((name, index) => name === row.cells[index])) {
        if (held) entries.push(entryOf(held, false));
        held = row;
      }
    }
    yield entries;
  }
  if (held) yield [entryOf(held, true)];
}

async function* rowsOf(chunks: Chunks, file: string, delimiter: string): AsyncGenerator<Row[]> {
  const rows: Row[] = [];
  let line = 1;
  const parser = parse({ ...CSV_OPTIONS, delimiter, max_record_size: MAX_RECORD_BYTES });
  parser.on('data', (cells: string[]) => {
    if (!isBlankRow(cells)) rows.push({ cells, line });
    line += cells.reduce((count, cell) => count + (cell.includes('\n') ? cell.split('\n').length - 1 : 0), 1);
  });
  const ended = new Promise<CsvError | undefined>((resolve) => parser.on('error', resolve).on('end', resolve));

  const decoder = new TextDecoder('utf-8', { fatal: true });
  for await (const chunk of chunks) {
    const text = decoder.decode(chunk, { stream: true });
    if (await new Promise((resolve) => parser.write(text, resolve))) break;
    yield rows.splice(0);
  }
  parser.end();
  const error = await ended;
  if (error?.code === 'CSV_MAX_RECORD_SIZE') throw recordTooLarge({ file, line });
  if (error) {
    const remedy = 'Close the quote, and write a quote inside a quoted cell twice.';
    throw new GateError(`a quoted cell in this row does not end where it should. ${remedy}`, { file, line });
  }
  yield rows;
}

function namesOf({ cells, line }: Row, file: string): string[] {
  const names = cells.slice(0, cells.findLastIndex((cell) => cell !== '') + 1);
  const seen = new Set<string>();
  const repeated = names.find((name) => name !== '' && seen.size === seen.add(name).size);
  if (repeated === undefined) return names;
  throw new GateError(`two columns are named "${repeated}". The first row must name each column once.`, { file, line });
}

function rowEntry(header: string[], cells: string[], source: Origin, isLast: boolean): Entry {
  if (isLast && /^(grand )?(totals?|sum|average):?$/i.test(cells[0] ?? '') && cells.includes('')) {
    return { problem: 'the last row holds totals', source, trailing: true };
  }
  const isShort = cells.length < header.length;
  if (isShort && isLast) return { problem: CUT_OFF, source, trailing: true };
  if (isShort || !isBlankRow(cells.slice(header.length))) {
    const remedy = isShort ? '' : '. Put quotes around a cell that holds the delimiter';
    return { problem: `${plural(cells.length, 'cell')}, where the header has ${header.length}${remedy}`, source };
  }
  const named = header.map((name, index) => [name, cells[index]]).filter(([name]) => name !== '');
  return { record: Object.fromEntries(named), source };
}
