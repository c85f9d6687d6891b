import Papa from 'papaparse';

export interface Row {
  cells: string[];
  line: number;
  /** A quote in it is left open, so where it ends is unknown. */
  isBroken: boolean;
}

/** Text that starts with a row, and the line that it starts on. */
export interface Unread {
  text: string;
  line: number;
}

export function isBlankRow(cells: string[]): boolean {
  return cells.every((cell) => cell === '');
}

/** The rows that are not blank. Unless the text `isWhole`, its last row may go on, and is left in `rest`. */
export function splitRows(unread: Unread, delimiter: string, isWhole: boolean): { rows: Row[]; rest: Unread } {
  const text = regularised(isWhole ? `${unread.text}\n` : unread.text, delimiter);
  const rows: Row[] = [];
  let [start, line] = [0, unread.line];
  const step = ({ data: [cells = []], errors, meta }: Papa.ParseStepResult<string[][]>): void => {
    const written = text.slice(start, meta.cursor);
    const hasQuotes = written.includes('"');
    const lines = hasQuotes ? countOf('\n', written) : 1;
    if (hasQuotes && errors.length === 0) trimUnquoted(cells, written, delimiter);
    else for (let index = 0; index < cells.length; index += 1) cells[index] = (cells[index] as string).trim();
    // A lone quote inside a quoted cell does no harm, unless it makes the row run on into the next.
    const isBroken = errors.length > 0 && (lines > 1 || errors.some(({ code }) => code === 'MissingQuotes'));
    if (isBroken || !isBlankRow(cells)) rows.push({ cells, line, isBroken });
    start = meta.cursor;
    line += lines;
  };
  new Papa.Parser({ delimiter, newline: '\n', fastMode: false, step }).parse(text, 0, !isWhole);
  return { rows, rest: { text: text.slice(start), line } };
}

/** Papa Parse knows one line ending, and a quote only at a cell's very start, where people type `a, "b, c"`. */
function regularised(text: string, delimiter: string): string {
  const [cellStart, padding, loneReturn] = [`(?<![^${delimiter}\r\n])`, `[^\\S${delimiter}\r\n]`, '\r(?=[^\n])'];
  const isPadded = text.includes('"') && new RegExp(`"(?<=${cellStart}${padding}+")`).test(text);
  if (!isPadded && !new RegExp(loneReturn).test(text)) return text;
  const quotedOrReturn = new RegExp(`${cellStart}${padding}*("[^"]*(?:""[^"]*)*"?)|${loneReturn}`, 'g');
  return text.replace(quotedOrReturn, (_, quoted?: string) => quoted ?? '\n');
}

/** Spaces around a cell count only inside quotes, and Papa Parse does not say which cells had them. */
function trimUnquoted(cells: string[], written: string, delimiter: string): void {
  for (let index = 0, start = 0; index < cells.length; index += 1) {
    const cell = cells[index] as string;
    const isQuoted = written[start] === '"';
    if (!isQuoted) cells[index] = cell.trim();
    start = written.indexOf(delimiter, start + cell.length + (isQuoted ? 2 + countOf('"', cell) : 0)) + 1;
  }
}

function countOf(mark: string, text: string): number {
  let count = 0;
  for (let index = text.indexOf(mark); index !== -1; index = text.indexOf(mark, index + 1)) count += 1;
  return count;
}
