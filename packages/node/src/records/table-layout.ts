import { type DecimalMark, decimalMarkOf } from '@llm-gate/core/base';
import { RowSplitter } from './table-rows.ts';

export interface TableLayout {
  delimiter: string;
  /** How many rows that are not blank stand above the header. */
  titleRows: number;
  decimal: DecimalMark | undefined;
}

const DELIMITERS = [',', ';', '\t', '|'];
const SAMPLE_ROWS = 200;
const MAX_TITLE_ROWS = 20;

/** Works out from the start of a file how it is laid out. */
export function layoutOf(head: string): TableLayout {
  const candidates = DELIMITERS.filter((delimiter) => delimiter === ',' || head.includes(delimiter)).map(
    (delimiter) => {
      const rows = sampleRows(head, delimiter);
      const titleRows = headerIndex(rows);
      const width = rows[titleRows]?.length ?? 0;
      const fitting = rows.slice(titleRows).filter((row) => row.length === width).length;
      return { delimiter, titleRows, rows, fit: (width - 1) * fitting };
    },
  );
  const { delimiter, titleRows, rows } = candidates.reduce((best, next) => (next.fit > best.fit ? next : best));
  // Semicolons are what spreadsheets use where the comma is the decimal mark.
  const decimal = decimalMarkOf(rows.slice(titleRows + 1).flat()) ?? (delimiter === ';' ? 'unknown' : undefined);
  return { delimiter, titleRows, decimal };
}

function sampleRows(head: string, delimiter: string): string[][] {
  const rows = new RowSplitter(delimiter).end(head);
  return rows.slice(0, SAMPLE_ROWS).flatMap(({ cells, isBroken }) => (isBroken ? [] : [cells]));
}

/** The first row of names that is as full as the table's rows are. A title has fewer cells. */
function headerIndex(rows: string[][]): number {
  const filled = (row: string[]): number => row.filter((cell) => cell !== '').length;
  const usual = rows.map(filled).sort((a, b) => a - b)[rows.length >> 1] ?? 0;
  const fullness = rows.slice(0, MAX_TITLE_ROWS).map((row) => {
    if (row.some((cell) => /^[\d.,]+$/.test(cell))) return 0;
    // An index column has no name.
    return Math.min(usual, filled(row) + Number(row[0] === ''));
  });
  return Math.max(0, fullness.indexOf(Math.max(...fullness)));
}
