const ZERO_WIDTH_SPACE = '\u200b';

/** Removes line breaks, terminal escapes and the characters that reorder text. */
export function oneLine(text: string): string {
  return text.replace(/[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]+/gu, ' ');
}

/** What GitHub, Azure Pipelines and TeamCity take for a command anywhere in a line: `##[`, `##vso[`, `##teamcity[`. */
export const LOG_COMMAND = /(##[a-z]{0,16})\[/gi;

/** GitHub's runner also obeys `::command::` at the start of a line. */
export function escapeLog(text: string): string {
  // A report has megabytes, which a plain search gets through far sooner than the patterns.
  if (!text.includes('::') && !text.includes('##')) return text;
  return text.replace(/^([\s\u0085]*):(?=:)/gm, '$1: ').replace(LOG_COMMAND, '$1 [');
}

/** For a message of several lines that quotes users' text. */
export function escapeLogLines(text: string): string {
  return escapeLog(text.split('\n').map(oneLine).join('\n'));
}

/** Makes text inert inside a Markdown line or table cell: no markup, HTML, link, mention or issue reference. */
export function escapeMarkdown(text: string): string {
  return (
    oneLine(text)
      .replace(/[\\`*[\]|~]|\$(?!\d)|(?<![\p{L}\d])_|_(?![\p{L}\d])/gu, '\\$&')
      .replaceAll('&', '&amp;')
      .replaceAll('<', '&lt;')
      .replaceAll('>', '&gt;')
      // GitHub finds these after it has decoded escapes, so only a break in the text stops them.
      .replace(/[@#]|:(?=\/\/|:)|\bwww(?=\.)|\bGH-(?=\d)/gi, `$&${ZERO_WIDTH_SPACE}`)
  );
}

/** One word for a POSIX shell. */
export function quoteForShell(word: string): string {
  return /^[\w@+:./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}
