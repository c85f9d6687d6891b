import { formatSource } from '../base/errors.ts';
import type { Source } from '../base/source.ts';
import { escapeLog, oneLine } from '../base/text/escape.ts';
import { widthOf } from '../base/text/width.ts';
import { groupDigits, truncate } from '../base/text/words.ts';
import type { Report } from '../report/report.ts';
import { type Block, type CaseFinding, joinLine, type Quote, type Table, type Tone } from './view/blocks.ts';
import { nameShortener } from './view/short-names.ts';
import type { VerdictOptions } from './view/verdict.ts';
import { type View, viewOf } from './view/view.ts';

/** Core cannot know whether it writes to a terminal, so the caller brings the colours. */
export type Colors = Record<'red' | 'green' | 'yellow' | 'cyan' | 'dim' | 'bold', (text: string) => string>;

const PLAIN: Colors = { red: String, green: String, yellow: String, cyan: String, dim: String, bold: String };

const MARKS: Record<Tone, { word: string; color: keyof Colors }> = {
  fail: { word: 'FAIL', color: 'red' },
  warn: { word: 'WARN', color: 'yellow' },
  inconclusive: { word: 'INCONCLUSIVE', color: 'cyan' },
  pass: { word: 'ok', color: 'green' },
  info: { word: 'Note', color: 'dim' },
};

const MOST_ROWS = 40;
const MOST_CASES = 20;
const WIDEST_CELL = 60;
const LONGEST_REASON = 200;
/** Shared among the cases that are quoted, so that one which is run alone shows much more of its answer. */
const QUOTED_CHARACTERS = 2000;

/** The result for a terminal or a log. Notices are left to the caller, since they belong on standard error. */
export function renderText(report: Report, { colors, ...options }: { colors?: Colors } & VerdictOptions = {}): string {
  const view = viewOf(report, options);
  const summary = view.summary.filter(({ kind }) => kind !== 'notices');
  return formatText({ ...view, summary, sections: view.sections.filter(({ isRepetition }) => !isRepetition) }, colors);
}

export function formatText({ verdict, summary, sections }: View, colors = PLAIN): string {
  const { status, headline, name, context, selections, results } = verdict;
  const about = context.map(({ text, target }) => (target ? `${text} ${target.plain}` : text)).join(', ');
  const paragraphs = [
    [
      colors.bold(colors[status === 'fail' ? 'red' : 'green'](headline)),
      colors.dim(oneLine(name ? `${name}: ${about}` : about)),
      ...[selections, results].flatMap((line) => (line ? oneLine(line) : [])),
    ],
    ...[...summary, ...sections.flatMap(({ blocks }) => blocks)].map((block) => linesOf(block, colors)),
  ];
  return escapeLog(`${paragraphs.map((lines) => lines.join('\n')).join('\n\n')}\n`);
}

function linesOf(block: Block, colors: Colors): string[] {
  switch (block.kind) {
    case 'findings':
      return firstOf(block.items, MOST_ROWS, ({ tone, subject, message, source, evidence = [], moves, alike }) => [
        `${mark(tone, colors)}  ${subject ? `${colors.bold(oneLine(subject))}: ` : ''}${oneLine(message)}${at(source, colors)}`,
        ...evidence
          .map(joinLine)
          .concat(moves ?? [], alike?.summary ?? [])
          .map((line) => `      ${oneLine(line)}`),
      ]);
    case 'notices':
      return block.items.map(({ tone, message }) => `${tone === 'warn' ? 'Warning' : 'Note'}: ${oneLine(message)}`);
    case 'cases':
      return caseLines(block.items, block.few, colors);
    case 'table':
      return renderTable(block.table, colors);
    case 'note':
      return block.items.map(oneLine).map((line) => (block.style === 'minor' ? colors.dim(line) : line));
    case 'tips':
      return block.items.map(({ title, evidence, outlook }) => oneLine(`Tip: ${title}. ${evidence} ${outlook}`));
    case 'advice':
      // A terminal needs no lines to paste, since it has the command that adds them.
      return [oneLine(block.text)];
  }
}

/** The first few failures in full, and the other cases in a line each. */
function caseLines(findings: CaseFinding[], few: number, colors: Colors): string[] {
  const quoted = findings
    .filter(({ exchange, isInView, isWorthQuoting }) => exchange && (isInView || isWorthQuoting))
    .slice(0, few);
  const longest = Math.floor(QUOTED_CHARACTERS / Math.max(1, quoted.length));
  const ordered = [...quoted, ...findings.filter((finding) => !quoted.includes(finding))];
  const lines = firstOf(ordered, MOST_CASES, (finding) => {
    const { state, name, reason, source, exchange } = finding;
    const quotes = quoted.includes(finding) ? (exchange?.(longest) ?? []) : [];
    const why = reason ? ` (${truncate(reason, quotes.length > 0 ? longest : LONGEST_REASON)})` : '';
    const width = Math.max(0, ...quotes.map(({ label }) => label.length + 1));
    return [
      `  ${oneLine(`${state}: ${name}${why}`)}${at(source, colors)}`,
      ...quotes.map((quote) => `    ${colors.dim(`${quote.label}:`.padEnd(width))} ${quoteText(quote, colors)}`),
      ...(quotes.length > 0 ? [''] : []),
    ];
  });
  return lines.at(-1) === '' ? lines.slice(0, -1) : lines;
}

/** The marks are those of `git diff --word-diff`, which need no colour. */
function quoteText({ pieces, change }: Quote, { red, green }: Colors): string {
  const marking = (text: string): string => (change === 'removed' ? red(`[-${text}-]`) : green(`{+${text}+}`));
  return pieces.map(({ text, marked }) => (marked ? marking(oneLine(text)) : oneLine(text))).join('') || '(empty)';
}

function at(source: Source | undefined, colors: Colors): string {
  return source ? colors.dim(`  ${oneLine(formatSource(source))}`) : '';
}

function mark(status: Tone | undefined, colors: Colors, width = 4): string {
  return status ? colors[MARKS[status].color](MARKS[status].word.padEnd(width)) : ' '.repeat(width);
}

function firstOf<T>(items: T[], most: number, render: (item: T) => string[]): string[] {
  const rest = items.length > most ? [`… and ${groupDigits(items.length - most)} more, which --format json lists`] : [];
  return [...items.slice(0, most).flatMap(render), ...rest];
}

export function renderTable({ columns, rows }: Table, colors = PLAIN): string[] {
  const titles = columns.map(({ title }) => escapeLog(oneLine(title)));
  const whole = rows.map(({ status, cells }) => ({ status, cells: cells.map((cell) => escapeLog(oneLine(cell))) }));
  const shorteners = columns.map((_, index) =>
    nameShortener(
      whole.slice(0, MOST_ROWS).map(({ cells }) => cells[index] ?? ''),
      WIDEST_CELL,
    ),
  );
  const cleaned = whole.map(({ status, cells }) => ({
    status,
    cells: cells.map((cell, index) => shorteners[index]?.(cell) ?? cell),
  }));
  const widths = titles.map((title, index) =>
    Math.max(widthOf(title), ...cleaned.slice(0, MOST_ROWS).map(({ cells }) => widthOf(cells[index] ?? ''))),
  );
  const align = (cells: string[]): string =>
    cells
      .map((cell, index) => {
        const padding = ' '.repeat((widths[index] ?? 0) - widthOf(cell));
        return columns[index]?.numeric ? padding + cell : cell + padding;
      })
      .join('  ')
      .trimEnd();
  const markWidth = rows.reduce((most, { status }) => Math.max(most, status ? MARKS[status].word.length : 0), 0);
  const lead = (status?: Tone): string => (markWidth > 0 ? `${mark(status, colors, Math.max(4, markWidth))}  ` : '');
  return [
    lead() + colors.dim(align(titles)),
    ...firstOf(cleaned, MOST_ROWS, ({ status, cells }) => [lead(status) + align(cells)]),
  ];
}
