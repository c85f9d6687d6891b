// Keeps a text as it is on its way through a spreadsheet, and back.

const FORMULA = /^\s*[=+\-@＝＋－＠]/;
/** A row that starts with a word such as "total" would be read back as the table's totals. */
const KEYWORD = /^\s*(true|false|#[a-z/\d]+[!?]?|(grand )?(totals?|sum|average):?)\s*$/i;
const WORDS_IN_VALUES = /(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}|[ap]m|(?<=\d)[et](?=[\d+-])/gi;

/** Control characters, what would start a command in a CI log, and what only looks like an escape. */
const UNSAFE = /(?![\t\n])\p{Cc}|:(?=:)(?<=^\s*:)|\[(?<=##[a-z]{0,16}\[)|_(?=x[\da-f]{4})/gimu;
const ESCAPE = /_x(00[\dA-F]{2})_/g;

/** Whether a spreadsheet would take it for a formula, a number, a date or a truth value. Guards are looked past. */
function needsGuard(cell: string): boolean {
  const text = cell.replace(/^'+/, '');
  return (
    FORMULA.test(text) || KEYWORD.test(text) || (/\d/.test(text) && !/\p{L}/u.test(text.replace(WORDS_IN_VALUES, '')))
  );
}

/** An apostrophe marks a cell as text, and `_x001B_` is how Excel's own files write a character. */
export function guardCell(text: string): string {
  const escaped = text.replace(
    UNSAFE,
    (unsafe) => `_x${unsafe.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`,
  );
  return needsGuard(escaped) ? `'${escaped}` : escaped;
}

/** Some spreadsheets take the apostrophe off themselves, and some change the line ends inside a cell. */
export function unguardCell(cell: string): string {
  const text = cell.startsWith("'") && needsGuard(cell) ? cell.slice(1) : cell;
  return text
    .replace(/\r\n?/g, '\n')
    .replace(ESCAPE, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)));
}
