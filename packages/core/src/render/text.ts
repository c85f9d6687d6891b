import { formatSource } from '../base/errors.ts';
import type { Source } from '../base/source.ts';
import { escapeLog, oneLine } from '../base/text/escape.ts';
import { widthOf } from '../base/text/width.ts';
import { groupDigits, shortCommit, truncate } from '../base/text/words.ts';
import type { CheckStatus } from '../report/check.ts';
import type { Report } from '../report/report.ts';
import { adviceFor } from './view/advice.ts';
import { forecastLines, routeChoiceTable } from './view/bill.ts';
import { breakdownsOf } from './view/breakdowns.ts';
import type { VerdictOptions } from './view/findings.ts';
import { describeScope, describeVolume, groupChecks, verdictOf } from './view/findings.ts';
import {
  caseLines,
  describeCases,
  describeHealth,
  describeRecommendation,
  describeSelections,
  evidenceLines,
  spendLines,
} from './view/lines.ts';
import { describeAlike, type Problem, problemsOf } from './view/problems.ts';
import { checkTable, scopeTable, type Table } from './view/tables.ts';

/** Core cannot know whether it writes to a terminal, so the caller brings the colours. */
export type Colors = Record<'red' | 'green' | 'yellow' | 'cyan' | 'dim' | 'bold', (text: string) => string>;

const PLAIN: Colors = { red: String, green: String, yellow: String, cyan: String, dim: String, bold: String };

const MARKS: Record<CheckStatus, { word: string; color: keyof Colors }> = {
  fail: { word: 'FAIL', color: 'red' },
  warn: { word: 'WARN', color: 'yellow' },
  inconclusive: { word: 'INCONCLUSIVE', color: 'cyan' },
  pass: { word: 'ok', color: 'green' },
};

const MOST_ROWS = 40;
const MOST_CASES = 20;
const WIDEST_CELL = 60;

/** The result for a terminal or a log. Notices are left to the caller, since they belong on standard error. */
export function renderText(
  report: Report,
  { colors = PLAIN, ...options }: { colors?: Colors } & VerdictOptions = {},
): string {
  const findings = groupChecks(report);
  const verdict = verdictOf(report, options, findings);
  const { blocking, warnings, undecided, passed } = findings;
  const { baseline, cases, recommendations = [] } = report;
  const against = baseline
    ? `, against ${baseline.name}${baseline.commit ? ` (${shortCommit(baseline.commit)})` : ''}`
    : '';
  const table = (content: Table | undefined): string[] => (content?.rows.length ? renderTable(content, colors) : []);
  const at = (source: Source | undefined): string => (source ? colors.dim(`  ${oneLine(formatSource(source))}`) : '');

  const describeProblem = (problem: Problem): string[] => {
    const { status, labels, message, source } = problem.worst;
    const evidence = status === 'inconclusive' ? [] : evidenceLines(problem.worst, report.policy.confidence);
    return [
      `${mark(status, colors)}  ${colors.bold(oneLine(describeScope(labels, report)))}: ${oneLine(message)}${at(source)}`,
      ...evidence.concat(describeAlike(problem, report) ?? []).map((line) => `      ${oneLine(line)}`),
    ];
  };
  const caseList = firstOf(caseLines(report), MOST_CASES, ({ state, name, reason, source }) => [
    `  ${oneLine(`${state}: ${name}${reason ? ` (${truncate(reason, 200)})` : ''}`)}${at(source)}`,
  ]);

  const blocks = [
    [
      colors.bold(colors[verdict.status === 'fail' ? 'red' : 'green'](verdict.headline)),
      colors.dim(oneLine(`${report.name ? `${report.name}: ` : ''}${describeVolume(report)}${against}`)),
      ...[describeSelections(report) ?? []].flat().map(oneLine),
    ],
    firstOf([blocking, warnings, undecided].flatMap(problemsOf), MOST_ROWS, describeProblem),
    forecastLines(report).map(oneLine),
    [adviceFor(report, findings) ?? []].flat(),
    table(scopeTable(report)),
    table(routeChoiceTable(report)),
    ...breakdownsOf(report).map(table),
    [...(cases ? [describeCases(cases)] : []), ...caseList, ...[describeHealth(report) ?? []].flat().map(oneLine)],
    table(checkTable([...blocking, ...warnings, ...undecided, ...passed], report)),
    recommendations.map((recommendation) => `Tip: ${oneLine(describeRecommendation(recommendation))}`),
    spendLines(report).map(colors.dim),
  ];
  return escapeLog(
    `${blocks
      .filter((lines) => lines.length > 0)
      .map((lines) => lines.join('\n'))
      .join('\n\n')}\n`,
  );
}

function mark(status: CheckStatus | undefined, colors: Colors, width = 4): string {
  return status ? colors[MARKS[status].color](MARKS[status].word.padEnd(width)) : ' '.repeat(width);
}

function firstOf<T>(items: T[], most: number, render: (item: T) => string[]): string[] {
  const rest = items.length > most ? [`… and ${groupDigits(items.length - most)} more, which --format json lists`] : [];
  return [...items.slice(0, most).flatMap(render), ...rest];
}

export function renderTable({ columns, rows }: Table, colors = PLAIN): string[] {
  const titles = columns.map(({ title }) => escapeLog(oneLine(title)));
  const cleaned = rows.map(({ status, cells }) => ({
    status,
    cells: cells.map((cell) => truncate(escapeLog(oneLine(cell)), WIDEST_CELL)),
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
  const lead = (status?: CheckStatus): string =>
    markWidth > 0 ? `${mark(status, colors, Math.max(4, markWidth))}  ` : '';
  return [
    lead() + colors.dim(align(titles)),
    ...firstOf(cleaned, MOST_ROWS, ({ status, cells }) => [lead(status) + align(cells)]),
  ];
}
