import { calls, judge } from '../testing/gating.ts';
import { STORIES } from '../testing/stories.ts';
import { evalReport } from './html/testing/eval-report.ts';
import { renderJunit } from './junit.ts';

const count = (xml, element) => xml.split(new RegExp(`<${element}[ >]`)).length - 1;

const undecided = (effect) =>
  judge(`cohorts: [tenant]\non_inconclusive: ${effect}\nglobal: { min_sample_size: 5, max_error_rate: 0.5 }`, [
    ...calls(9, { tenant: 'big' }),
    ...calls(1, { tenant: 'tiny' }),
  ]);

test.each([
  ['a pass', 'go', STORIES.pass],
  ['a first run', 'go', STORIES.firstRun],
  ['a regression', 'no-go', STORIES.regression],
  ['an outage', 'no-go', STORIES.outage],
  ['an inconclusive check that may pass', 'go', () => undecided('pass')],
  ['an inconclusive check that blocks', 'no-go', () => undecided('fail')],
  ['failed cases that the policy tolerates', 'go', () => evalReport(12, 'global: { min_pass_rate: 0.5 }')],
  ['too many failed cases', 'no-go', evalReport],
])('%s has a failure exactly when it is a no-go, and true counts', (_, decision, make) => {
  const report = make();
  const xml = renderJunit(report);
  const [failures, errors, skipped] = ['failure', 'error', 'skipped'].map((element) => count(xml, element));
  const results = [...report.checks, ...(report.cases ?? [])];

  expect(report.decision).toBe(decision);
  expect(failures + errors > 0).toBe(decision === 'no-go');
  expect(failures + errors + skipped).toBe(results.filter(({ status }) => !status.startsWith('pass')).length);
  expect(xml.split('\n')[1]).toContain(`tests="${results.length}" failures="${failures}" errors="${errors}">`);
});

test('a failure has a name without figures, its evidence and its line', () => {
  expect(renderJunit(STORIES.regression())).toMatch(
    /<testcase classname="\/chat" name="regression avg_cost_usd"><failure message="Mean cost rose[^>]+>.+\nWhy: .+\n95% interval.+\ngate.yaml:7</,
  );
});

test('failed, errored and unscored cases stay different things', () => {
  const report = evalReport();
  const [result] = report.cases;
  const xml = renderJunit({
    ...report,
    cases: [
      { ...result, status: 'failed', reasons: { groundedness: 'made up' } },
      { ...result, status: 'errored', error: 'HTTP 503' },
      { ...result, status: 'unscored', scores: { rubric: null }, reasons: { rubric: 'cut off' } },
    ],
  });
  expect(xml).toMatch(/name="case-0" time="0.450"[^>]*><failure message="groundedness: made up"/);
  expect(xml).toMatch(/name="case-0 \(2\)"[^>]*><error message="HTTP 503"/);
  expect(xml).toMatch(/name="case-0 \(3\)"[^>]*><skipped message="unscored: rubric: cut off">.*\nrubric: no verdict/);
});
