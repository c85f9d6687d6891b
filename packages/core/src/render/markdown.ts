import { formatSource } from '../base/errors.ts';
import type { Source } from '../base/source.ts';
import { escapeMarkdown } from '../base/text/escape.ts';
import { capitalize, plural, truncate } from '../base/text/words.ts';
import type { Report } from '../report/report.ts';
import { code, fold, ICONS, link, list, type Markdown, paragraphs, safe, safeLine, table } from './markdown-syntax.ts';
import { type Block, type CaseFinding, type Finding, joinLine, type Offer, type Quote } from './view/blocks.ts';
import type { VerdictOptions } from './view/verdict.ts';
import { type View, viewOf } from './view/view.ts';

export interface MarkdownOptions extends VerdictOptions {
  /** Tells this gate from others on the same pull request. */
  title?: string;
  /** Shown under the verdict, however much else has to be cut. */
  links?: { label: string; url: string }[];
  /** Makes a link of a place in a file. */
  urlOf?: (source: Source) => string | undefined;
  /** Lists and tables are shortened until the text fits this many UTF-8 bytes. */
  maxBytes?: number;
}

interface Page extends MarkdownOptions {
  /** The most items of any one list or table. */
  most: number;
}

const ITEM_LIMITS = [250, 100, 40, 15, 5, 1, 0];
const MOST_LINES_TO_PASTE = 13;
const LONGEST_ANSWER = 300;
const LONGEST_ERROR = 4000;

/** The report as a pull request comment: the verdict, what is wrong and why, and the rest folded away. */
export function renderMarkdown(report: Report, options: MarkdownOptions = {}): string {
  const view = viewOf(report, options);
  let text = '';
  for (const most of ITEM_LIMITS) {
    text = formatMarkdown(view, { ...options, most });
    if (new TextEncoder().encode(text).length <= (options.maxBytes ?? Number.POSITIVE_INFINITY)) break;
  }
  return text;
}

/** For a run that ended without a report. */
export function renderErrorMarkdown(message: string, options: MarkdownOptions = {}): string {
  const lines = truncate(message, LONGEST_ERROR).split('\n');
  return paragraphs(
    heading('🛑', 'Could not evaluate', options),
    lines.map((line) => `> ${safeLine(line)}`).join('  \n'),
    withLinks('Nothing was measured, so this is not a pass.', options),
  );
}

function formatMarkdown({ verdict, summary, sections }: View, page: Page): string {
  const { status, headline, context, selections, results, checkCount } = verdict;
  const about = context.map(({ text, target }) =>
    [safe(text), ...(target ? [link(target.label, target.url)] : [])].join(' '),
  );
  const parts = [
    ...summary.map((block) => partsOf(block, true, page)),
    ...sections.flatMap(({ blocks }) => blocks.map((block) => partsOf(block, false, page))),
  ];
  return paragraphs(
    heading(ICONS[status], headline, page),
    withLinks(about.join(', '), page) + (selections ? `<br>${safe(selections)}` : ''),
    ...parts.map(({ shown }) => shown),
    fold(
      `Details: ${plural(checkCount, 'check')}${results ? `, ${results}` : ''}`,
      ...parts.map(({ folded }) => folded),
    ),
  );
}

/** What a block puts on the first screen, and what it folds away. */
function partsOf(block: Block, isSummary: boolean, page: Page): { shown?: Markdown; folded?: Markdown } {
  const { most } = page;
  const whole = (text: Markdown) => (isSummary ? { shown: text } : { folded: text });
  const room = 'few' in block ? Math.min(block.few, most) : most;
  switch (block.kind) {
    case 'findings':
    case 'notices': {
      const describe = (finding: Finding): string => describeFinding(finding, page);
      const rest = block.items.slice(room).map((finding) => ({ ...finding, alike: undefined }));
      // The table of checks is enough for those that passed.
      const folded = [...rest, ...block.items.flatMap(({ alike }) => alike?.items ?? [])].filter(
        ({ tone }) => tone !== 'pass',
      );
      return { shown: block.few > 0 && list(block.items, room, describe), folded: list(folded, most, describe) };
    }
    case 'cases': {
      const describe = (finding: CaseFinding): string => describeCase(finding, page);
      const inView = block.items.filter(({ isInView }) => isInView);
      const shown = new Set(inView.slice(0, room));
      const folded = block.items.filter((finding) => !shown.has(finding));
      return { shown: list(inView, room, describe), folded: list(folded, most, describe) };
    }
    case 'table':
      return { shown: table(block.table, room), folded: block.table.rows.length > room && table(block.table, most) };
    case 'note': {
      const lines = block.items.slice(0, most).map(safeLine).join('<br>');
      return whole(lines && (block.style === 'money' ? `💰 ${lines}` : lines));
    }
    case 'tips':
      return whole(
        list(block.items, most, ({ title, evidence, outlook }) => `💡 ${safe(`${title}. ${evidence} ${outlook}`)}`),
      );
    case 'advice':
      return whole(
        `**What to do:** ${safe(block.text)}${describeOffer(block.offer, Math.min(MOST_LINES_TO_PASTE, most))}`,
      );
  }
}

/** Too many entries to paste are left to `llm-gate accept`, which the advice names. */
function describeOffer(offer: Offer | undefined, most: number): string {
  if (!offer || offer.lines.length > most) return '';
  return `\n\n${fold(offer.title, `${safeLine(offer.instruction)}:`, code(offer.lines, 'yaml'))}`;
}

function heading(icon: string, verdict: string, { title }: MarkdownOptions): string {
  return `### ${icon} llm-gate${title ? ` (${safe(title)})` : ''} · ${verdict}`;
}

function withLinks(line: string, { links = [] }: MarkdownOptions): string {
  return [line, ...links.map(({ label, url }) => link(label, url))].join(' · ');
}

function describeFinding({ tone, subject, message, source, evidence = [], moves, alike }: Finding, page: Page): string {
  const lead = `${tone === 'pass' ? '🎉' : ICONS[tone]} ${subject ? `**${safe(subject)}**: ` : ''}`;
  const finding = `${lead}${safe(message)}${alike ? ` ${safe(alike.summary)}` : ''}${place(source, page)}`;
  return [
    finding,
    ...evidence
      .map(joinLine)
      .concat(moves ?? [])
      .map(safe),
  ].join('<br>');
}

function describeCase(finding: CaseFinding, page: Page): string {
  const { tone, state, name, reason, source, exchange, rerun, result } = finding;
  const icon = tone === 'pass' ? '🟢' : result?.quarantined ? '⚪' : '🔴';
  return [
    `${icon} ${capitalize(state)}: **${safe(name)}**${reason ? `, ${safe(reason)}` : ''}${place(source, page)}`,
    ...(exchange?.(LONGEST_ANSWER) ?? []).map(describeQuote),
    ...(rerun ? [`**Rerun:** ${code([rerun])}`] : []),
  ].join('<br>');
}

function describeQuote({ label, pieces, change }: Quote): string {
  const tag = change === 'removed' ? 'del' : 'ins';
  const parts = pieces.map(({ text, marked }) =>
    marked ? `<${tag}>${escapeMarkdown(text)}</${tag}>` : escapeMarkdown(text),
  );
  return `**${label}:** ${parts.join('') || '(empty)'}`;
}

function place(source: Source | undefined, { urlOf }: Page): string {
  return source ? ` (${link(formatSource(source), urlOf?.(source))})` : '';
}
