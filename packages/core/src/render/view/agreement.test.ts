import * as fc from 'fast-check';
import { formatChange } from '../../measure/metrics/format.ts';
import { metricOf } from '../../measure/metrics/metrics.ts';
import { figuresIn, randomReports } from '../../testing/random-reports.ts';
import { caseRows } from '../html/figures/case-rows.ts';
import { culpritsOf } from '../html/figures/culprits.ts';
import { figureOf } from '../html/figures/rows.ts';
import { renderMarkdown } from '../markdown.ts';
import { formatText } from '../text.ts';
import { scopeTable, titleOf } from './tables.ts';
import { viewOf } from './view.ts';

const reports = fc.sample(randomReports, { seed: 33, numRuns: 80 });
const ofAllCases = (kind) =>
  reports.flatMap((report) =>
    report.checks
      .filter((check) => check.kind === kind && Object.keys(check.labels).length === 0)
      .map((check) => ({ report, check })),
  );

test('the comment and the terminal have the same figures', () => {
  for (const report of reports) {
    // Only a comment says how much it folded away, and has lines to paste.
    const comment = renderMarkdown(report).replace(/… and \d+ more.*|Details: \d+ checks?|up_to: .*/g, '');
    expect(figuresIn(comment.replaceAll('\u200b', ''))).toEqual(figuresIn(formatText(viewOf(report))));
  }
});

test('a metric has the same change in the table as in its check, or none', () => {
  const seen = new Set();
  for (const { report, check } of ofAllCases('regression')) {
    const metric = metricOf(check.metric);
    const { columns, rows } = scopeTable(report);
    const cell = rows[0].cells[columns.findIndex(({ title }) => title === titleOf(metric, report))];
    const [, change] = /\((.*)\)/.exec(cell) ?? [];
    if (change) expect(change).toBe(formatChange(check.change, check.baseline, metric.unit));
    seen.add(change ? 'shown' : check.change ? 'withheld' : 'none');
  }
  expect(seen.size).toBe(3);
});

test('the check, the comment and the page count the same cases as newly failing', () => {
  const counts = ofAllCases('threshold').filter(({ check }) => check.metric === 'newly_failing');
  for (const { report, check } of counts) {
    const badged = caseRows(report).filter(({ states }) => states.includes('newly failing'));
    expect(new Set(badged.map(({ id }) => id)).size).toBe(check.actual);
    expect(renderMarkdown(report).includes('Newly failing:')).toBe(check.actual > 0);
  }
  const unconfirmed = counts.filter(({ report, check }) => check.actual === 0 && report.case_changes);
  expect(unconfirmed.length).toBeGreaterThan(0);
});

test('the page lists under a regression as many cases as the comment, and each got worse', () => {
  const found = reports.flatMap((report) =>
    viewOf(report)
      .summary.flatMap(({ kind, items }) => (kind === 'findings' ? items : []))
      .flatMap(({ moves, check }) => (moves ? { moves, ...culpritsOf(check, caseRows(report)) } : [])),
  );
  for (const { moves, rows, measure } of found) {
    expect(Number.parseInt(moves, 10)).toBe(rows.length);
    const way = measure === 'quality' ? -1 : 1;
    for (const row of rows) expect(Math.sign(figureOf(row, measure) - row.earlier[measure])).toBe(way);
  }
  expect(found.length).toBeGreaterThan(0);
});
