import { markdownTable } from 'markdown-table';
import type { Check, CheckStatus } from '../checks/check.ts';
import { formatSource } from '../errors.ts';
import type { Source } from '../observation.ts';
import { describeLabels } from '../summary/scope.ts';
import { escapeMarkdown } from '../text/escape.ts';
import { capitalize, groupDigits, plural, truncate } from '../text/words.ts';
import { adviceFor, describeVolume, type Findings, findingsOf, hasWarnings, headlineOf } from './findings.ts';
import { type CaseLine, caseLines, describeCases, describeRecommendation, evidenceLines, spendLines } from './lines.ts';
import type { Notice, Report } from './report.ts';
import { checkTable, modelTable, otherMetricsTable, scopeTable, type Table, taskTable } from './tables.ts';

export interface MarkdownOptions {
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
  report: Report;
  findings: Findings;
  /** The most items of any one list or table. */
  most: number;
}

const ICONS: Record<CheckStatus, string> = { fail: '❌', warn: '⚠️', inconclusive: '❔', pass: '✅' };

/** How many of each kind fit on a first screen. The rest are folded away. */
const IN_VIEW = { problems: 5, undecided: 2, notices: 3, cases: 5, scopes: 8 };
const ITEM_LIMITS = [250, 100, 40, 15, 5, 1, 0];
const LONGEST_TEXT = 400;

/** The report as a pull request comment: the verdict, what is wrong and why, and the rest folded away. */
export function renderMarkdown(report: Report, options: MarkdownOptions = {}): string {
  const findings = findingsOf(report);
  let text = '';
  for (const most of ITEM_LIMITS) {
    text = renderPage({ ...options, report, findings, most });
    if (new TextEncoder().encode(text).length <= (options.maxBytes ?? Number.POSITIVE_INFINITY)) break;
  }
  return text;
}

/** For a run that ended without a report. */
export function renderErrorMarkdown(message: string, { title, links = [] }: MarkdownOptions = {}): string {
  const lines = truncate(message, 4000)
    .split('\n')
    .map(
      (line) =>
        `> ${escapeMarkdown(line)
          .trim()
          .replace(/^[-+=]|^\d+(?=[.)])/, '\u200b$&')}`,
    );
  return blocks(
    heading('🛑', 'Could not evaluate', title),
    lines.join('  \n'),
    ['Nothing was measured, so this is not a pass.', ...links.map(({ label, url }) => link(label, url))].join(' · '),
  );
}

function renderPage(page: Page): string {
  const { report, findings } = page;
  const isGo = report.decision === 'go';
  const icon = isGo ? ICONS[hasWarnings(findings) ? 'warn' : 'pass'] : ICONS.fail;
  const problems = [...findings.blocking, ...findings.warnings];
  const cases = caseLines(report);
  const casesInView = isGo ? cases.filter(({ state }) => state.startsWith('newly')) : cases;
  const advice = adviceFor(findings);
  const scopes = scopeTable(report);
  const inView = (most: number): Page => ({ ...page, most: Math.min(most, page.most) });

  return blocks(
    heading(icon, headlineOf(report, findings), page.title),
    contextLine(page),
    list(problems, inView(IN_VIEW.problems), describeProblem),
    list(findings.warningNotices, inView(IN_VIEW.notices), describeNotice),
    list(casesInView, inView(IN_VIEW.cases), describeCase),
    advice && `**What to do:** ${safe(advice)}`,
    list(findings.undecided, inView(IN_VIEW.undecided), describeProblem),
    isGo && list(findings.improved, inView(1), describeProblem),
    isGo && cheapestLine(report),
    !isGo && table(scopes, inView(IN_VIEW.scopes)),
    fold(
      `Details: ${plural(report.checks.length, 'check')}${report.cases ? `, ${describeCases(report.cases)}` : ''}`,
      list(problems.slice(IN_VIEW.problems), page, describeProblem),
      list(findings.undecided.slice(IN_VIEW.undecided), page, describeProblem),
      list([...findings.warningNotices.slice(IN_VIEW.notices), ...findings.infoNotices], page, describeNotice),
      (isGo || scopes.rows.length > IN_VIEW.scopes) && table(scopes, page),
      table(otherMetricsTable(report), page),
      table(modelTable(report), page),
      table(taskTable(report), page),
      list(
        cases.filter((line) => !casesInView.slice(0, IN_VIEW.cases).includes(line)),
        page,
        describeCase,
      ),
      list(
        report.recommendations ?? [],
        page,
        (recommendation) => `💡 ${safe(describeRecommendation(recommendation))}`,
      ),
      table(checkTable([...problems, ...findings.undecided, ...findings.passed]), page),
      spendLines(report).map(safe).join(' '),
    ),
  );
}

function heading(icon: string, verdict: string, title: string | undefined): string {
  return `### ${icon} llm-gate${title ? ` (${safe(title)})` : ''} · ${verdict}`;
}

function contextLine({ report, links = [] }: Page): string {
  const { baseline, policy } = report;
  const name = baseline?.commit?.slice(0, 7) ?? baseline?.name ?? '';
  const against = baseline ? `, compared with ${baseline.url ? link(name, baseline.url) : safe(name)}` : '';
  const defaults = policy.is_default && policy.global.limits.length > 0 ? ', under the default limits' : '';
  return [
    `${safe(describeVolume(report))}${against}${defaults}`,
    ...links.map(({ label, url }) => link(label, url)),
  ].join(' · ');
}

function cheapestLine({ comparison }: Report): string | undefined {
  const model = comparison && comparison.ranking.length > 1 ? comparison.cheapest_passing : undefined;
  return model && `The cheapest model that passes is **${safe(model)}**.`;
}

function describeProblem(check: Check, page: Page): string {
  const icon = check.improved ? '🎉' : ICONS[check.status];
  const isSettled = check.status === 'fail' || check.status === 'warn';
  const evidence = isSettled ? evidenceLines(check, page.report.policy.confidence) : [];
  const scope =
    check.kind === 'rule' && Object.keys(check.labels).length === 0
      ? ''
      : `**${safe(describeLabels(check.labels))}**: `;
  return [
    `${icon} ${scope}${safe(check.message)}${isSettled ? place(check.source, page) : ''}`,
    ...evidence.map(safe),
  ].join('<br>');
}

function describeNotice({ level, message, source }: Notice, page: Page): string {
  return `${level === 'warning' ? ICONS.warn : 'ℹ️'} ${safe(message)}${place(source, page)}`;
}

function describeCase({ state, isGood, name, reason, source }: CaseLine, page: Page): string {
  return `${isGood ? '🟢' : '🔴'} ${capitalize(state)}: **${safe(name)}**${reason ? `, ${safe(reason)}` : ''}${place(source, page)}`;
}

function place(source: Source | undefined, { urlOf }: Page): string {
  if (!source) return '';
  const url = urlOf?.(source);
  return ` (${url ? link(formatSource(source), url) : safe(formatSource(source))})`;
}

function safe(text: string): string {
  return escapeMarkdown(truncate(text, LONGEST_TEXT)).trim();
}

/** A saved report is untrusted, and so is any address in it. */
function link(label: string, url: string): string {
  return /^https?:\/\/[^\s<>()\\"`]{1,500}$/.test(url) ? `[${safe(label)}](${url})` : safe(label);
}

function list<T>(items: T[], page: Page, describe: (item: T, page: Page) => string): string {
  const lines = items.slice(0, page.most).map((item) => describe(item, page));
  if (items.length > page.most) lines.push(`… and ${groupDigits(items.length - page.most)} more`);
  return lines.map((line) => `- ${line}`).join('\n');
}

function table(content: Table | undefined, { most }: Page): string | undefined {
  if (!content?.rows.length || most === 0) return undefined;
  const { columns, rows } = content;
  const body = rows
    .slice(0, most)
    .map(({ status, cells }) =>
      cells.map((cell, index) => (index === 0 && status ? `${ICONS[status]} ` : '') + safe(cell)),
    );
  const text = markdownTable([columns.map(({ title }) => safe(title)), ...body], {
    align: columns.map(({ numeric }) => (numeric ? 'r' : 'l')),
    alignDelimiters: false,
  });
  return rows.length > most ? `${text}\n\n… and ${plural(rows.length - most, 'more row')}` : text;
}

type Block = string | false | undefined;

function fold(summary: string, ...content: Block[]): string {
  return `<details><summary>${summary}</summary>\n\n${blocks(...content)}\n</details>`;
}

function blocks(...content: Block[]): string {
  return `${content.filter(Boolean).join('\n\n')}\n`;
}
