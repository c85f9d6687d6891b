import { around, calls, checkOf, failingFirst, judge, messagesOf } from '../../testing/gating.ts';

describe('a limit', () => {
  test.each([
    [4, 'go'],
    [5, 'go'],
    [6, 'no-go'],
  ])('of 5%% with %i errors in 100 is a %s', (errors, decision) => {
    const traffic = calls(100, (index) => ({ status: failingFirst(errors, index) }));
    expect(judge({ global: { max_error_rate: '5%' } }, traffic).decision).toBe(decision);
  });

  test.each([
    [0.79, 'no-go'],
    [0.8, 'go'],
  ])('of at least 0.8 with a quality of %f is a %s', (quality, decision) => {
    expect(judge({ global: { min_quality: 0.8 } }, calls(30, { quality })).decision).toBe(decision);
  });

  test('carries its evidence', () => {
    const traffic = [...calls(30, { latency_ms: 2001 }), ...calls(10)];
    expect(
      judge('global:\n  max_p95_latency_ms: 2000', traffic).checks.filter(({ kind }) => kind !== 'rule'),
    ).toMatchObject([
      {
        kind: 'threshold',
        status: 'fail',
        actual: 2001,
        limit: 2000,
        samples: 30,
        coverage: 0.75,
        source: { file: 'gate.yaml', line: 2 },
        message: 'p95 latency is 2.001 s, over the limit of 2 s (measured on 75% of records).',
      },
    ]);
  });

  test('with the severity warn does not block', () => {
    const report = judge({ global: { max_avg_cost_usd: { limit: 1, severity: 'warn' } } }, calls(5, { cost_usd: 2 }));
    expect(report).toMatchObject({ decision: 'go', checks: [{ status: 'warn' }] });
  });

  test('on the pass rate counts a repeated case as covered', () => {
    const repeats = calls(12, (index) => ({ measures: { scored: 1, ...(index % 3 === 0 && { passed: 1 }) } }));
    expect(judge({ global: { min_pass_rate: 1 } }, repeats).checks[0].message).not.toContain('measured on');
  });

  test.each([
    ['warns where the rest would likely fit', 99, {}, 'warn'],
    ['is unmeasured where the rest would likely not', 98, {}, 'fail'],
    ['passes where the other calls failed', 95, { status: 'error' }, 'pass'],
  ])('on a total that lacks some of its parts %s', (_, limit, rest, status) => {
    const traffic = [...calls(95, { cost_usd: 1 }), ...calls(4, rest)];
    expect(checkOf(judge({ global: { max_total_cost_usd: limit } }, traffic), 'total_cost_usd').status).toBe(status);
  });

  test('applies per route', () => {
    const traffic = [...calls(9, { route: 'chat', quality: 0.85 }), ...calls(9, { route: 'billing', quality: 0.9 })];
    const { checks } = judge(
      { global: { min_quality: 0.8 }, routes: { chat: null, billing: { min_quality: 0.95 } } },
      traffic,
    );
    expect(checks.filter(({ status }) => status === 'fail')).toMatchObject([{ labels: { route: 'billing' } }]);
  });
});

describe('what was not measured never passes', () => {
  test.each([
    ['a metric that no record has', { global: { max_avg_cost_usd: 1 } }, /no record has cost_usd/],
    ['too few requests', { global: { min_sample_size: 21 } }, /Too few samples: 20 requests/],
    ['too few with the metric', { global: { min_sample_size: 10, min_quality: 0 } }, /2 of 20 records have it/],
    [
      'a rule on too few samples',
      { global: { min_sample_size: 10 }, rules: [{ name: 'r', require: { min_quality: 0 } }] },
      /too few samples/,
    ],
    ['a named route with no traffic', { routes: { '/caht': null } }, /Did you mean "\/chat"/],
    ['a cohort field that no record has', { cohorts: ['tenant'] }, /No record has the cohort field "tenant"/],
    [
      'a rule on a missing metric',
      { rules: [{ name: 'r', require: { not: { max_avg_cost_usd: 1 } } }] },
      /not measured/,
    ],
  ])('%s', (_, policy, message) => {
    const report = judge(policy, [...calls(18, { route: '/chat' }), ...calls(2, { route: '/chat', quality: 1 })]);
    expect(report.decision).toBe('no-go');
    expect(report.checks).toContainEqual(
      expect.objectContaining({ status: 'fail', outcome: 'unmeasured', message: expect.stringMatching(message) }),
    );
  });

  test('a minimum sample that only warns excuses no failure', () => {
    const global = { min_sample_size: { limit: 100, severity: 'warn' } };
    const [failing, fine] = [calls(9, { status: 'error' }), calls(9)];
    expect(judge({ global: { ...global, max_error_rate: 0.05 } }, failing).decision).toBe('no-go');
    expect(judge({ global: { ...global, max_error_rate: 0.05 } }, fine).decision).toBe('go');
    expect(judge({ global: { ...global, regression: { error_rate: 0.01 } } }, failing, fine).decision).toBe('no-go');
  });

  test('a run in which no check ran has no verdict, and keeps its report', () => {
    const gate = () =>
      judge({ global: { regression: { avg_cost_usd: '10%' } } }, calls(5, { status: undefined, cost_usd: 1 }));
    expect(gate).toThrow(/no check ran.*No baseline/);
    expect(gate).toThrow(expect.objectContaining({ report: expect.objectContaining({ decision: 'no-go' }) }));
  });
});

test('the default policy says what it applies and what it skips', () => {
  const report = judge(undefined, calls(10, { latency_ms: 2000 }));
  expect(report.decision).toBe('go');
  expect(messagesOf(report)).toMatch(/p95 latency at most 2 s.*\nSkipped.*mean cost/);
  expect(judge(undefined, calls(9, { latency_ms: 1 })).decision).toBe('no-go');
  expect(judge(undefined, calls(10, { latency_ms: 2001 })).decision).toBe('no-go');
});

describe('a discovered cohort value', () => {
  const policy = { global: { max_error_rate: 0.05, min_sample_size: 10 }, cohorts: ['tenant'] };
  const withTenant = (count, errors) => [
    ...calls(2000, { tenant: 'big' }),
    ...calls(count, (index) => ({ tenant: 'small', status: failingFirst(errors, index) })),
  ];
  const statusOf = (report, metric = 'error_rate') => checkOf(report, metric, { tenant: 'small' }).status;

  test('cannot hide in a passing average', () => {
    const report = judge(policy, withTenant(40, 12));
    expect([report.decision, checkOf(report, 'error_rate').status, statusOf(report)]).toEqual([
      'no-go',
      'pass',
      'fail',
    ]);
  });

  test('is inconclusive where chance explains it, or where it is too small', () => {
    expect(statusOf(judge(policy, withTenant(20, 2)))).toBe('inconclusive');
    expect(statusOf(judge(policy, withTenant(3, 3)), 'requests')).toBe('inconclusive');
    expect(judge(policy, withTenant(3, 3)).decision).toBe('go');
  });

  test('shares the chance of a false alarm with the others', () => {
    const others = calls(600, (index) => ({ tenant: `other-${index % 30}` }));
    expect(statusOf(judge(policy, withTenant(20, 4)))).toBe('fail');
    expect(statusOf(judge(policy, [...withTenant(20, 4), ...others]))).toBe('inconclusive');
  });

  test.each([
    [3, 'inconclusive'],
    [10, 'fail'],
  ])('with %i equal values past the limit is %s', (count, status) => {
    const traffic = calls(count, { tenant: 'small', cost_usd: 2 });
    const report = judge({ global: { max_avg_cost_usd: 1.5 }, cohorts: ['tenant'] }, traffic);
    expect(statusOf(report, 'avg_cost_usd')).toBe(status);
  });

  test('is held to the limit exactly once the policy names it', () => {
    expect(statusOf(judge({ ...policy, cohorts: { tenant: { small: null } } }, withTenant(20, 2)))).toBe('fail');
  });

  test.each([
    ['p95_latency_ms', 1020, 'inconclusive'],
    ['p95_latency_ms', 1500, 'fail'],
    ['avg_latency_ms', 1490, 'inconclusive'],
    ['avg_latency_ms', 2000, 'fail'],
  ])('with %s around %i is %s', (metric, middle, status) => {
    const traffic = calls(100, (index) => ({ tenant: 'small', latency_ms: around(middle, index) }));
    const report = judge({ global: { [`max_${metric}`]: 1450 }, cohorts: ['tenant'] }, traffic);
    expect(statusOf(report, metric)).toBe(status);
  });
});
