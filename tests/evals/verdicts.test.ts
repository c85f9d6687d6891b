import { parsePolicy } from '@llm-gate/core/policy';
import { parseReport } from '@llm-gate/core/report';
import { times } from '../support/workspace.ts';
import { asks, metricsOf, mock, priced, run, statuses, suiteFile, withStatus } from './suites.ts';

const MIXED = {
  models: [mock('m', { mock_responses: { wrong: 'no' }, mock_errors: { down: 'Overloaded.' } })],
  cases: [asks('right'), asks('wrong'), asks('down'), { id: 'open', question: 'Anything?' }],
};
const only = (...ids) => ({ ...MIXED, cases: MIXED.cases.filter(({ id }) => ids.includes(id)) });

test('the four outcomes stay apart, and the pass rate is over the cases that have an evaluator', async () => {
  const report = await run(MIXED);
  expect(statuses(report)).toEqual(['passed', 'failed', 'errored', 'unscored']);
  expect(report.cases.map(({ scores }) => scores)).toEqual([{ keyword: 1 }, { keyword: 0 }, { keyword: null }, {}]);
  expect(metricsOf(report)).toMatchObject({
    pass_rate: expect.closeTo(1 / 3),
    error_rate: 0.25,
    avg_quality: 0.5,
    total_cost_usd: null,
  });
  expect(withStatus(report, 'fail').sort()).toEqual(['errored_cases', 'failed_cases', 'undecided_cases']);
  expect(parseReport(JSON.stringify(report)).cases).toHaveLength(4);
});

test.each([
  ['no gates, a failed case', only('right', 'wrong'), ['failed_cases']],
  ['no gates, an errored case', only('right', 'down'), ['errored_cases']],
  ['no gates, a case with no evaluator', only('right', 'open'), ['undecided_cases']],
  ['no evaluator, and nothing else to check', only('open'), ['undecided_cases']],
  ['no evaluator, under a limit on latency', { ...only('open'), gates: { max_latency_ms: 9000 } }, []],
  ['empty gates, an errored case', { ...only('right', 'down'), gates: {} }, ['errored_cases']],
  ['gates that allow the error', { ...only('right', 'down'), gates: { max_error_rate: 0.5 } }, []],
  ['gates that do not', { ...only('right', 'down'), gates: { min_success_rate: 1 } }, ['success_rate']],
  [
    'gates that allow the error, and not the failure',
    { ...only('right', 'down', 'wrong'), gates: { max_error_rate: 0.5 } },
    ['failed_cases'],
  ],
  [
    'gates that allow any failure, where no case passed',
    { ...only('wrong'), gates: { min_pass_rate: 0 } },
    ['no_case_passed'],
  ],
  [
    'an outage that the gates do not look at',
    { ...MIXED, cases: [asks('down')], gates: { min_sample_size: 1 } },
    ['errored_cases'],
  ],
  [
    'a failed required evaluator, under gates that hold',
    { gates: { min_avg_quality: 0 }, evaluators: [{ type: 'valid_json', required: true }] },
    ['required_evaluators'],
  ],
])('%s', async (_, suite, failed) => {
  const report = await run(suite);
  expect([report.decision, withStatus(report, 'fail')]).toEqual([failed.length ? 'no-go' : 'go', failed]);
});

test('under a limit on the answers, one error in three may be chance', async () => {
  const report = await run({ ...only('right', 'wrong', 'down'), gates: { min_avg_quality: 0.5 } });
  expect([report.decision, withStatus(report, 'inconclusive')]).toEqual(['go', ['error_rate']]);
});

test('an evaluator that only a few cases have must give its verdicts too', async () => {
  const odd = asks('odd', { evaluators: [{ type: 'rubric', value: 'Is polite.' }] });
  const cases = [...times(40, (n) => asks(`c${n}`)), odd];
  const report = await run({ judge: mock('j', { mock_response: 'Fine!' }), cases, gates: { min_pass_rate: 0.9 } });
  expect(withStatus(report, 'fail')).toEqual(['evaluator rubric']);
});

test('a threshold lets a partial score pass, and a case may set its own', async () => {
  const half = { expected_keywords: ['yes', 'please'] };
  const cases = [asks('a', half), asks('b', { ...half, threshold: 0.51 })];
  expect(statuses(await run({ threshold: 0.5, cases }))).toEqual(['passed', 'failed']);
});

test('a good pass rate does not hide a case that fails every repeat', async () => {
  const models = [mock('m', { mock_responses: { c0: 'no' } })];
  const suite = { models, cases: times(10, (n) => asks(`c${n}`)), repeat: 10, gates: { min_pass_rate: 0.8 } };
  expect((await run(suite)).decision).toBe('go');
  const report = await run({ ...suite, min_passes: 8 });
  expect(report.checks[0]).toMatchObject({
    metric: 'min_passes',
    status: 'fail',
    message: expect.stringContaining('c0'),
  });
  expect(metricsOf(report)).toMatchObject({ requests: 100, pass_rate: 0.9 });
});

test('a judge that gives no verdict passes nothing', async () => {
  const report = await run({
    judge: mock('j', { mock_response: 'Looks fine!' }),
    evaluators: [{ type: 'rubric', value: 'Is polite.' }],
  });
  expect([statuses(report), withStatus(report, 'fail')]).toEqual([['unscored'], ['scored_rate']]);
  expect(report.judge.calls).toBeGreaterThan(0);
});

describe('policies and labels', () => {
  const suite = {
    models: [mock('m', { mock_responses: { c2: 'no', b2: 'no' } })],
    route: '/chat',
    cases: [
      asks('c1'),
      asks('c2'),
      asks('b1', { route: '/billing' }),
      asks('b2', { route: '/billing', vars: { Plan: 'pro' } }),
    ],
    policy: 'gate.yaml',
  };
  const files = { 'gate.yaml': 'global: { min_pass_rate: 0.5 }\nroutes:\n  /billing: { min_pass_rate: 0.95 }' };
  const failing = ({ checks }) => checks.filter(({ status }) => status === 'fail').map(({ labels }) => labels);

  test('each route is held to its own limit', async () => {
    expect(failing(await run(suite, {}, files))).toEqual([{ route: '/billing' }]);
  });

  test('a policy that is given replaces the one that the suite names, and joins its gates', async () => {
    const policy = parsePolicy({ global: { min_pass_rate: 0.5 } });
    const report = await run({ ...suite, gates: { min_pass_rate: 1, max_latency_ms: 99 } }, { policy }, files);
    expect([withStatus(report, 'fail'), withStatus(report, 'pass')]).toEqual([['max_latency_ms'], ['pass_rate']]);
  });

  test('any variable can be a cohort', async () => {
    const policy = parsePolicy({ global: { min_pass_rate: 0.5 }, cohorts: { plan: { pro: { min_pass_rate: 1 } } } });
    expect(failing(await run(suite, { policy }))).toEqual([{ plan: 'pro' }]);
  });

  test('a filter does not fail the routes that it leaves out, but a misspelt route still fails', async () => {
    const report = await run(suite, { cases: ['c*'] }, files);
    expect([report.decision, report.cases.map(({ id }) => id)]).toEqual(['go', ['c1', 'c2']]);
    const policy = parsePolicy({ global: { min_pass_rate: 0.5 }, routes: { '/biling': { min_pass_rate: 1 } } });
    expect(failing(await run(suite, { cases: ['c*'], policy }))).toEqual([{ route: '/biling' }]);
    await expect(run(suite, { models: ['mm'] }, files)).rejects.toThrow('no model matches "mm". Did you mean "m"?');
  });
});

describe('against a baseline', () => {
  const cases = times(12, (n) => asks(`c${n}`));
  const answering = (mock_responses) => ({ models: [mock('m', { mock_responses })], cases });

  test('newly failing and newly fixed cases carry their lines', async () => {
    const report = await run(answering({ c1: 'no' }), { baseline: suiteFile(answering({ c0: 'no' })) });
    expect(report.case_changes).toMatchObject([
      { id: 'c0', change: 'newly-fixed', source: { line: 14 } },
      { id: 'c1', change: 'newly-failing', source: { line: 21 } },
    ]);
  });

  test('a filtered run is compared with the same part of the baseline', async () => {
    const suite = { models: [mock('cheap', priced(1)), mock('dear', priced(9))], cases };
    const baseline = { name: 'main', data: await run(suite) };
    const report = await run(suite, { baseline, models: ['dear'], cases: ['c1*'] });
    expect(report.checks.find(({ metric }) => metric === 'avg_cost_usd')).toMatchObject({ status: 'pass', change: 0 });
    expect(report.notices.filter(({ level }) => level === 'warning')).toEqual([]);
  });

  test('gates keep the default tolerances, and do not ask for a cost that was never known', async () => {
    const worse = { models: [mock('m', { mock_response: 'no' })], cases, gates: { max_error_rate: 0 } };
    const report = await run(worse, { baseline: suiteFile(answering({})) });
    expect(withStatus(report, 'fail')).toEqual(['avg_quality', 'newly_failing']);
    expect(withStatus(await run(worse), 'warn')).toEqual([]);
  });
});

describe('model comparison', () => {
  const suite = {
    models: [
      mock('dear', { ...priced(1000), model_group: 'large' }),
      mock('fair', { ...priced(100), model_group: 'small', mock_latency_ms: 500 }),
      mock('cheap', { ...priced(1), model_group: 'small', mock_responses: { b: 'no!' } }),
      mock('unpriced'),
    ],
    cases: [asks('a', { feature: 'search' }), asks('b', { labels: { team: 'blue' } })],
  };

  test('models are ranked by efficiency, and an unknown price is not free', async () => {
    const { comparison } = await run(suite);
    expect(comparison.ranking.map(({ model }) => model)).toEqual(['fair', 'cheap', 'dear', 'unpriced']);
    // Two calls of 2 + 1 tokens at 100 dollars a million.
    expect(comparison.ranking[0].efficiency).toBeCloseTo(1 / (1 + 0.5 + 0.0006 * 1000), 10);
    expect(comparison.ranking[3].efficiency).toBeNull();
  });

  test.each([
    [undefined, 'fair'],
    [{ global: { min_avg_quality: 0.5 } }, 'cheap'],
    [{ global: { min_avg_quality: 0.8, max_avg_latency_ms: 300 } }, 'dear'],
    [{ cohorts: { model: { cheap: { min_avg_quality: 1 } } } }, 'fair'],
    [{ global: { min_avg_quality: 0.8, max_avg_latency_ms: 50 } }, undefined],
  ])('under %j the cheapest that passes is %s', async (policy, cheapest) => {
    const { comparison } = await run(suite, { policy: policy && parsePolicy(policy) });
    expect(comparison.cheapest_passing).toBe(cheapest);
  });

  test('cost, latency and quality are attributed by group, label and case', async () => {
    const report = await run(suite);
    expect(metricsOf(report, { model_group: 'small' })).toMatchObject({
      total_cost_usd: 0.000606,
      avg_latency_ms: 300,
      avg_quality: 0.75,
    });
    expect(metricsOf(report, { feature: 'search' })).toMatchObject({ requests: 4, avg_quality: 1 });
    expect(metricsOf(report, { team: 'blue' })).toMatchObject({ requests: 4, avg_quality: 0.75 });
    expect(report.cases[1]).toMatchObject({ id: 'a', model: 'fair', cost_usd: 0.0003, latency_ms: 500, quality: 1 });
  });
});
