// The rows of a CSV of tests. It may be laid out as a dataset is, but its cells keep their spaces, as in promptfoo.

import { GateError, type Source } from '@llm-gate/core/base';
import { CsvError, parse } from 'csv-parse/sync';
import { layoutOf } from '../../../records/table-layout.ts';

interface Row {
  cells: string[];
  source: Source;
}

/** Excel's way to name the delimiter. */
const SEPARATOR_LINE = /^"?sep=(.)"?[,;\t]*(?=[\r\n])/i;

/** The header, and the rows under it that are neither blank nor the header again. */
export function rowsOfTable(whole: string, file: string, chosen?: string): Row[] {
  const text = whole.replace(SEPARATOR_LINE, '');
  const named = chosen ?? SEPARATOR_LINE.exec(whole)?.[1];
  const { delimiter, titleRows } = layoutOf(text);
  const [firstLine = ''] = text.trimStart().split(/[\r\n]/, 1);
  const below = titleRows > 0 ? rowsOf(text, file, named ?? delimiter).slice(titleRows) : [];
  // A lone column whose cells hold a delimiter looks like a title over a table, and must not lose its first rows.
  const hasTitle = !firstLine.includes('__expected') && isHeader(below[0]?.cells ?? []);
  const usual = [delimiter, ',', ';', '\t'].find((mark) => firstLine.includes(mark));
  const [header, ...rows] = hasTitle ? below : rowsOf(text, file, named ?? usual ?? ',');
  return header ? [header, ...rows.filter(({ cells }) => cells.join() !== header.cells.join())] : [];
}

function isHeader(cells: string[]): boolean {
  const names = cells.map((cell) => cell.trim()).filter((name) => name !== '');
  return (
    names.some((name) => name.startsWith('__')) ||
    (names.length > 0 && names.every((name) => /^[\p{L}_][\p{L}\d_]*$/u.test(name)))
  );
}

function rowsOf(text: string, file: string, delimiter: string): Row[] {
  const rows: Row[] = [];
  let line = 1;
  const on_record = (cells: string[]): undefined => {
    if (cells.some((cell) => cell.trim() !== '')) rows.push({ cells, source: { file, line } });
    line += cells.join('').split('\n').length;
  };
  try {
    const record_delimiter = ['\r\n', '\n', '\r'];
    parse(text, { delimiter, record_delimiter, relax_column_count: true, relax_quotes: true, on_record });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw new GateError('a quoted cell in this row does not end. Close the quote.', { file, line });
  }
  return rows;
}
