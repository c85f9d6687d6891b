import { formatSource } from '../base/errors.ts';
import type { Source } from '../base/source.ts';
import { capitalize, plural, shortCommit, truncate } from '../base/text/words.ts';
import { isAllTraffic } from '../measure/summary/scope.ts';
import type { CaseResult } from '../report/case-result.ts';
import type { Check } from '../report/check.ts';
import { cheapestOf, nameOfEntry } from '../report/model-comparison.ts';
import { acceptanceLine, proposeAcceptances } from '../report/proposal.ts';
import type { Notice, Report } from '../report/report.ts';
import { type Block, blocks, code, fold, ICONS, link, list, quote, safe, table } from './markdown-syntax.ts';
import { adviceFor, isBlockedByErrors, rerunCommand } from './view/advice.ts';
import { forecastLines, routeChoiceTable } from './view/bill.ts';
import { breakdownsOf } from './view/breakdowns.ts';
import type { VerdictOptions } from './view/findings.ts';
import { type CheckGroups, describeScope, describeVolume, groupChecks, verdictOf } from './view/findings.ts';
import {
  type CaseLine,
  caseLines,
  describeCases,
  describeHealth,
  describeRecommendation,
  describeSelections,
  evidenceLines,
  isInView,
  spendLines,
} from './view/lines.ts';
import { describeAlike, type Problem, problemsOf } from './view/problems.ts';
import { checkTable, scopeTable } from './view/tables.ts';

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
  report: Report;
  findings: CheckGroups;
  /** The most items of any one list or table. */
  most: number;
}

/** How many of each kind fit on a first screen. The rest are folded away. */
const IN_VIEW = { problems: 4, undecided: 2, improved: 1, notices: 3, cases: 5, scopes: 6, accepted: 4, entries: 12 };
const LONGEST_ANSWER = 300;
const ITEM_LIMITS = [250, 100, 40, 15, 5, 1, 0];
const LONGEST_ERROR = 4000;

/** The report as a pull request comment: the verdict, what is wrong and why, and the rest folded away. */
export function renderMarkdown(report: Report, options: MarkdownOptions = {}): string {
  const findings = groupChecks(report);
  let text = '';
  for (const most of ITEM_LIMITS) {
    const page = { ...options, report, findings, most };
    text = blocks(...firstScreen(page), details(page));
    if (new TextEncoder().encode(text).length <= (options.maxBytes ?? Number.POSITIVE_INFINITY)) break;
  }
  return text;
}

/** For a run that ended without a report. */
export function renderErrorMarkdown(message: string, { title, links = [] }: MarkdownOptions = {}): string {
  return blocks(
    heading('🛑', 'Could not evaluate', title),
    quote(truncate(message, LONGEST_ERROR)),
    ['Nothing was measured, so this is not a pass.', ...links.map(({ label, url }) => link(label, url))].join(' · '),
  );
}

function firstScreen(page: Page): Block[] {
  const { report, findings } = page;
  const isGo = report.decision === 'go';
  const room = (kind: keyof typeof IN_VIEW): number => Math.min(IN_VIEW[kind], page.most);
  const problem = (one: Problem): string => describeProblem(one, page);
  const advice = adviceFor(report, findings);
  const { status, headline } = verdictOf(report, page, findings);
  const selections = describeSelections(report);
  return [
    heading(ICONS[status], headline, page.title),
    contextLine(page) + (selections ? `<br>${safe(selections)}` : ''),
    list(problemsOf(unaccepted(findings)), room('problems'), problem),
    list(problemsOf(findings.accepted), room('accepted'), problem),
    list(findings.warningNotices, room('notices'), (notice) => describeNotice(notice, page)),
    list(caseLines(report).filter(isInView(report)), room('cases'), (line) => describeCase(line, page)),
    report.forecast && `💰 ${forecastLines(report).map(safe).join('<br>')}`,
    advice && `**What to do:** ${safe(advice)}`,
    !isBlockedByErrors(findings) && offerToAccept(report, room('entries')),
    list(problemsOf(findings.undecided), room('undecided'), problem),
    isGo && list(problemsOf(findings.improved).slice(0, IN_VIEW.improved), page.most, problem),
    isGo && cheapestLine(report),
    table(routeChoiceTable(report), room('scopes')),
    !isGo && table(scopeTable(report), room('scopes')),
  ];
}

function details(page: Page): string {
  const { report, findings, most } = page;
  const scopes = scopeTable(report);
  const cases = caseLines(report);
  const casesShown = new Set(cases.filter(isInView(report)).slice(0, IN_VIEW.cases));
  const open = [...findings.blocking, ...findings.warnings];
  const shown = new Set(
    [
      ...problemsOf(unaccepted(findings)).slice(0, IN_VIEW.problems),
      ...problemsOf(findings.accepted).slice(0, IN_VIEW.accepted),
      ...problemsOf(findings.undecided).slice(0, IN_VIEW.undecided),
    ].map(({ worst }) => worst),
  );
  const checks = [...open, ...findings.undecided];
  const notices = [...findings.warningNotices.slice(IN_VIEW.notices), ...findings.infoNotices];
  return fold(
    `Details: ${plural(checks.length + findings.passed.length, 'check')}${report.cases ? `, ${describeCases(report.cases)}` : ''}`,
    list(
      checks.filter((check) => !shown.has(check)),
      most,
      (worst) => describeProblem({ worst, alike: [] }, page),
    ),
    list(notices, most, (notice) => describeNotice(notice, page)),
    (report.decision === 'go' || scopes.rows.length > IN_VIEW.scopes) && table(scopes, most),
    ...breakdownsOf(report).map((breakdown) => table(breakdown, most)),
    list(
      cases.filter((line) => !casesShown.has(line)),
      most,
      (line) => describeCase(line, page),
    ),
    list(report.recommendations ?? [], most, (one) => `💡 ${safe(describeRecommendation(one))}`),
    table(checkTable([...checks, ...findings.passed], report), most),
    [describeHealth(report) ?? [], spendLines(report)].flat().map(safe).join(' '),
  );
}

function unaccepted({ blocking, warnings }: CheckGroups): Check[] {
  return [...blocking, ...warnings].filter(({ accepted }) => !accepted);
}

/** Too many lines to paste are left to `llm-gate accept`, which the advice names. */
function offerToAccept(report: Report, most: number): Block {
  const entries = proposeAcceptances(report, '');
  if (entries.length === 0 || entries.length > most) return undefined;
  const { file } = report.policy;
  return fold(
    'Accept this change on purpose',
    `Add these lines to ${file === undefined ? 'a new policy, such as gate.yaml' : safe(truncate(file, 100))}, and fill in the reason:`,
    code(['accept:', ...entries.map((entry) => `  - ${acceptanceLine(entry)}`)].join('\n'), 'yaml'),
  );
}

function heading(icon: string, verdict: string, title: string | undefined): string {
  return `### ${icon} llm-gate${title ? ` (${safe(title)})` : ''} · ${verdict}`;
}

function contextLine({ report, links = [] }: Page): string {
  const { baseline, policy } = report;
  const against = baseline
    ? `, compared with ${link(baseline.commit ? shortCommit(baseline.commit) : baseline.name, baseline.url)}`
    : '';
  const defaults = policy.is_default && policy.global.min_sample_size ? ', under the default limits' : '';
  return [
    `${safe(describeVolume(report))}${against}${defaults}`,
    ...links.map(({ label, url }) => link(label, url)),
  ].join(' · ');
}

function cheapestLine({ comparison }: Report): Block {
  const cheapest = comparison && comparison.ranking.length > 1 ? cheapestOf(comparison) : undefined;
  return cheapest && `The cheapest model that passes on the whole suite is **${safe(nameOfEntry(cheapest))}**.`;
}

function describeProblem(problem: Problem, page: Page): string {
  const { kind, labels, status, improved, message, source } = problem.worst;
  const isSettled = status === 'fail' || status === 'warn';
  const scope = kind === 'rule' && isAllTraffic(labels) ? '' : `**${safe(describeScope(labels, page.report))}**: `;
  const alike = describeAlike(problem, page.report);
  const finding = `${improved ? '🎉' : ICONS[status]} ${scope}${safe(message)}${alike ? ` ${safe(alike)}` : ''}`;
  if (!isSettled) return finding;
  return [finding + place(source, page), ...evidenceLines(problem.worst, page.report.policy.confidence).map(safe)].join(
    '<br>',
  );
}

function describeNotice({ level, message, source }: Notice, page: Page): string {
  return `${level === 'warning' ? ICONS.warn : 'ℹ️'} ${safe(message)}${place(source, page)}`;
}

function describeCase({ state, isGood, name, reason, source, result }: CaseLine, page: Page): string {
  const why = reason ? `, ${safe(reason)}` : '';
  const icon = isGood ? '🟢' : result?.quarantined ? '⚪' : '🔴';
  const finding = `${icon} ${capitalize(state)}: **${safe(name)}**${why}${place(source, page)}`;
  return [finding, ...(result && !isGood ? exchangeLines(result, page.report) : [])].join('<br>');
}

/** Enough to judge a failing case without opening anything else. Under `metadata-only` the report has no text. */
function exchangeLines({ id, question, prompt, response, baseline }: CaseResult, report: Report): string[] {
  const isSame = baseline?.response === response;
  const texts = {
    Question: question ?? prompt,
    Before: isSame ? undefined : baseline?.response,
    [baseline?.response === undefined ? 'Answer' : isSame ? 'Before and now' : 'Now']: response,
  };
  const command = rerunCommand(report, id);
  return [
    ...Object.entries(texts).flatMap(([label, text]) =>
      text === undefined ? [] : `**${label}:** ${safe(truncate(text, LONGEST_ANSWER)) || '(empty)'}`,
    ),
    ...(command ? [`**Rerun:** ${code(command)}`] : []),
  ];
}

function place(source: Source | undefined, { urlOf }: Page): string {
  return source ? ` (${link(formatSource(source), urlOf?.(source))})` : '';
}
