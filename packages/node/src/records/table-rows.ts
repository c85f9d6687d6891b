import Papa from 'papaparse';
import { MAX_RECORD_BYTES } from '../system/limits.ts';

export interface Row {
  cells: string[];
  line: number;
  /** A quote in it is left open, so where it ends is unknown. */
  isBroken: boolean;
}

export function isBlankRow(cells: string[]): boolean {
  return cells.every((cell) => cell === '');
}

/** Splits text that comes in pieces into its rows, less the blank ones. */
export class RowSplitter {
  /** The start of a row that has not ended yet. */
  unread = '';
  /** The line that it starts on. */
  line: number;
  private readonly delimiter: string;
  private readonly parser: Papa.Parser;
  private readonly regularise: (text: string) => string;
  private readonly rows: Row[] = [];
  private rowStart = 0;
  private wanted = 0;

  constructor(delimiter: string, line = 1) {
    this.line = line;
    this.delimiter = delimiter;
    this.regularise = regulariser(delimiter);
    const step = (result: Papa.ParseStepResult<string[][]>): void => this.addRow(result);
    this.parser = new Papa.Parser({ delimiter, newline: '\n', fastMode: false, step });
  }

  push(text: string): Row[] {
    this.unread += text;
    return this.unread.length < this.wanted ? [] : this.split(false);
  }

  end(text: string): Row[] {
    this.unread += `${text}\n`;
    return this.split(true);
  }

  private split(isWhole: boolean): Row[] {
    this.unread = this.regularise(this.unread);
    this.parser.parse(this.unread, 0, !isWhole);
    this.unread = this.unread.slice(this.rowStart);
    this.rowStart = 0;
    // A long row is parsed again from its start, so not for every piece.
    this.wanted = Math.min(2 * this.unread.length, MAX_RECORD_BYTES);
    return this.rows.splice(0);
  }

  private addRow({ data, errors, meta }: Papa.ParseStepResult<string[][]>): void {
    const cells = data[0] as string[];
    const written = this.unread.slice(this.rowStart, meta.cursor);
    const hasQuotes = written.includes('"');
    const lines = hasQuotes ? countOf('\n', written) : 1;
    if (hasQuotes && errors.length === 0) trimUnquoted(cells, written, this.delimiter);
    else for (let index = 0; index < cells.length; index += 1) cells[index] = (cells[index] as string).trim();
    // A lone quote inside a quoted cell does no harm, unless it makes the row run on into the next.
    const isBroken = errors.length > 0 && (lines > 1 || errors.some(({ code }) => code === 'MissingQuotes'));
    if (isBroken || !isBlankRow(cells)) this.rows.push({ cells, line: this.line, isBroken });
    this.rowStart = meta.cursor;
    this.line += lines;
  }
}

/** Papa Parse knows one line ending, and a quote only at a cell's very start, where people type `a, "b, c"`. */
function regulariser(delimiter: string): (text: string) => string {
  const [cellStart, padding] = [`(?<![^${delimiter}\r\n])`, `[^\\S${delimiter}\r\n]`];
  const paddedQuote = new RegExp(`"(?<=${cellStart}${padding}+")`);
  const quotedOrReturn = new RegExp(`${cellStart}${padding}*("[^"]*(?:""[^"]*)*"?)|\r(?=[^\n])`, 'g');
  return (text) =>
    hasLoneReturn(text) || (text.includes('"') && paddedQuote.test(text))
      ? text.replace(quotedOrReturn, (_, quoted?: string) => quoted ?? '\n')
      : text;
}

/** A regular expression takes several times as long. */
function hasLoneReturn(text: string): boolean {
  let at = text.indexOf('\r');
  while (at !== -1 && text[at + 1] === '\n') at = text.indexOf('\r', at + 1);
  return at !== -1 && at + 1 < text.length;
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
