import { renderJson } from '../../render/json.ts';
import { parseReport } from '../../report/parse.ts';
import { around, calls, checkOf, failingFirst, judge, messagesOf } from '../../testing/gating.ts';

const tolerating = (regression, rest = {}) => ({ global: { regression }, ...rest });
const COST = tolerating({ avg_cost_usd: '10%' });
const costing = (count, middle, labels = {}) =>
  calls(count, (index) => ({ ...labels, cost_usd: around(middle, index) }));
const erring = (count, errors, labels = {}) =>
  calls(count, (index) => ({ ...labels, status: failingFirst(errors, index) }));

describe('the decision rule', () => {
  test('past the tolerance and significant fails, with its evidence', () => {
    const report = judge(COST, costing(200, 1.3), costing(200, 1));
    expect(report.decision).toBe('no-go');
    const [{ interval, change, ...check }] = report.checks;
    expect(check).toMatchObject({ kind: 'regression', status: 'fail', baseline: 0.995, method: "Welch's t-test" });
    expect(check.adjusted_p_value).toBeLessThan(0.001);
    expect(change).toBeCloseTo(0.2985);
    expect([interval.low, interval.high]).toEqual([expect.closeTo(0.232), expect.closeTo(0.365)]);
  });

  test('significant but within the tolerance passes, at the tolerance too', () => {
    const [check] = judge(COST, costing(2000, 1.1), costing(2000, 1)).checks;
    expect(check.p_value).toBeLessThan(0.001);
    expect(check.status).toBe('pass');
  });

  test('past the tolerance but not significant is inconclusive, and names a sample that settles it', () => {
    const report = judge(COST, costing(10, 1.15), costing(10, 1));
    expect(report).toMatchObject({ decision: 'go', notices: [], checks: [{ status: 'inconclusive' }] });
    const needed = report.checks[0].samples_needed;
    expect(needed).toBeLessThan(200);
    expect(judge(COST, costing(needed, 1.15), costing(needed, 1)).decision).toBe('no-go');
  });

  test.each([
    [{ on_inconclusive: 'warn' }, 'go'],
    [{ on_inconclusive: 'fail' }, 'no-go'],
    [{ significance: false }, 'no-go'],
    [{ confidence: 0.7 }, 'no-go'],
  ])('with %j such a change is a %s', (setting, decision) => {
    expect(judge({ ...COST, ...setting }, costing(10, 1.15), costing(10, 1)).decision).toBe(decision);
  });

  test('a p-value that would fail alone does not among many routes', () => {
    const policy = tolerating({ error_rate: 0.01 });
    const quiet = calls(2000, (index) => ({ route: `/quiet-${index % 20}` }));
    const [before, after] = [erring(100, 1, { route: '/a' }), erring(100, 9, { route: '/a' })];
    expect(judge(policy, after, before).decision).toBe('no-go');
    expect(
      checkOf(judge(policy, [...after, ...quiet], [...before, ...quiet]), 'error_rate', { route: '/a' }),
    ).toMatchObject({
      status: 'inconclusive',
    });
  });

  test('for quality, lower is worse', () => {
    const scoring = (middle) => calls(200, (index) => ({ quality: around(middle, index) }));
    const policy = tolerating({ quality: 0.02 });
    expect(judge(policy, scoring(0.5), scoring(0.6)).decision).toBe('no-go');
    expect(judge(policy, scoring(0.6), scoring(0.5)).checks).toMatchObject([{ status: 'pass', improved: true }]);
  });

  test('each cohort value is compared', () => {
    const traffic = (middle) => [...costing(3000, 1, { tenant: 'big' }), ...costing(100, middle, { tenant: 'small' })];
    const { checks } = judge({ ...COST, cohorts: ['tenant'] }, traffic(1.5), traffic(1));
    expect(checks.filter(({ status }) => status === 'fail')).toMatchObject([{ labels: { tenant: 'small' } }]);
  });
});

describe('edges', () => {
  test.each([
    [1, 'inconclusive'],
    [20, 'fail'],
  ])('%i errors after none exceed a relative tolerance, and are %s', (errors, status) => {
    expect(judge(tolerating({ error_rate: '10%' }), erring(200, errors), erring(200, 0)).checks[0].status).toBe(status);
  });

  test('one sample is neither a pass nor a failure', () => {
    for (const middle of [1, 100])
      expect(checkOf(judge(COST, costing(1, middle), costing(50, 2)), 'avg_cost_usd').status).toBe('inconclusive');
  });

  test('a metric that is no longer recorded fails, and one that is new has no baseline', () => {
    expect(checkOf(judge(COST, calls(50), costing(50, 1)), 'avg_cost_usd')).toMatchObject({
      status: 'fail',
      actual: null,
    });
    expect(checkOf(judge(COST, costing(50, 1), calls(50)), 'avg_cost_usd')).toMatchObject({
      status: 'warn',
      baseline: null,
    });
    expect(judge(COST, calls(50), calls(51)).decision).toBe('no-go');
  });

  test('new and vanished routes are named', () => {
    expect(judge(COST, costing(50, 1, { route: '/new' }), costing(51, 1, { route: '/old' })).notices).toEqual([
      { level: 'info', message: 'Not in the baseline, so not compared: /new.' },
      { level: 'warning', message: 'In the baseline, but with no traffic now: /old.' },
    ]);
  });

  test('more traffic is not a regression of a total', () => {
    expect(judge(tolerating({ total_cost_usd: '10%' }), costing(400, 1), costing(200, 1)).checks).toMatchObject([
      { status: 'pass' },
    ]);
    expect(judge(tolerating({ total_cost_usd: '10%' }), costing(400, 2), costing(200, 1)).decision).toBe('no-go');
  });

  test('a fall in cost is no improvement while errors rose', () => {
    const cheaper = calls(200, (index) => ({ cost_usd: around(0.5, index), status: failingFirst(60, index) }));
    expect(checkOf(judge(COST, cheaper, costing(200, 1)), 'avg_cost_usd')).toMatchObject({
      improved: false,
      message: expect.stringContaining('no gain while errors rose'),
    });
  });

  test('a rise in quality is no improvement while scored cases were lost', () => {
    const scoring = (count, middle) => [
      ...calls(count, (index) => ({ quality: around(middle, index) })),
      ...calls(200 - count),
    ];
    expect(
      checkOf(judge(tolerating({ quality: 0.02 }), scoring(100, 0.6), scoring(200, 0.4)), 'avg_quality').improved,
    ).toBe(false);
  });

  test('a baseline without this traffic is a missing one', () => {
    const policy = { ...COST, on_missing_baseline: 'fail' };
    const [now, other] = [costing(50, 1, { route: '/a' }), costing(50, 1, { route: '/b' })];
    const gapOf = (baseline, rest) => checkOf(judge(policy, now, baseline, rest), 'baseline');
    expect(gapOf([])).toMatchObject({ status: 'fail', message: expect.stringContaining('main has no traffic.') });
    expect(gapOf(other, { route: '/a' }).message).toContain('has no traffic on /a');
    expect(gapOf(judge(policy, other, undefined, { route: '/b' })).message).toContain('covers only /b');
  });

  test('the very same data gets a warning', () => {
    expect(judge(COST, costing(50, 1), costing(50, 1)).notices).toMatchObject([
      { level: 'warning', message: expect.stringContaining('are identical') },
    ]);
  });

  test.each([
    [undefined, 'warn', 'go'],
    ['pass', 'pass', 'go'],
    ['fail', 'fail', 'no-go'],
  ])('no baseline, with on_missing_baseline %s', (on_missing_baseline, status, decision) => {
    const policy = on_missing_baseline ? { ...COST, on_missing_baseline } : COST;
    const report = judge(policy, costing(50, 1));
    expect([report.decision, checkOf(report, 'baseline').status]).toEqual([decision, status]);
  });
});

describe('cases', () => {
  const policy = tolerating({ quality: 0.02 });
  const results = (passes, repeats = 1) =>
    calls(100 * repeats, (index) => ({ case_id: `case-${index % 100}`, quality: Number(passes(index % 100)) }));
  const before = (index) => index < 60;

  test('are compared in pairs, which sees what two unpaired samples cannot', () => {
    const [was, now] = [results(before), results((index) => index < 52)];
    expect(checkOf(judge(policy, now, was), 'avg_quality')).toMatchObject({
      status: 'fail',
      method: 'exact McNemar test',
      p_value: 2 ** -8,
    });
    const unnamed = (some) => some.map(({ case_id, ...call }) => call);
    expect(judge(policy, unnamed(now), unnamed(was)).decision).toBe('go');
  });

  test('count once, however often they are repeated', () => {
    const report = judge(
      policy,
      results((index) => index < 57, 10),
      results(before, 10),
    );
    expect(checkOf(report, 'avg_quality')).toMatchObject({ status: 'inconclusive', p_value: 2 ** -3 });
  });

  test('show a tail that grows in their repeats, though their means stay', () => {
    const policy = tolerating({ p95_latency_ms: '10%' });
    const timed = (cases, repeats, latencyOf) =>
      calls(cases * repeats, (index) => ({
        case_id: `case-${index % cases}`,
        latency_ms: latencyOf(Math.floor(index / cases)),
      }));
    const [even, spiky] = [(repeat) => 1000 + repeat, (repeat) => (repeat % 10 ? 900 : 1900)];
    for (const cases of [50, 51]) {
      expect(judge(policy, timed(cases, 10, spiky), timed(50, 10, even)).checks[0]).toMatchObject({
        status: 'fail',
        actual: 1900,
      });
    }
    expect(judge(policy, timed(3, 100, spiky), timed(3, 100, even)).checks[0].status).toBe('inconclusive');
  });

  test('that newly fail are listed with a warning, even where the mean is the same', () => {
    const report = judge(
      policy,
      results((index) => index > 0 && index <= 60),
      results(before),
    );
    expect(report.decision).toBe('go');
    expect(checkOf(report, 'newly_failing_cases').status).toBe('warn');
    expect(report.case_changes).toMatchObject([
      { id: 'case-0', change: 'newly-failing' },
      { id: 'case-60', change: 'newly-fixed' },
    ]);
  });

  test('that are new or gone do not move the comparison', () => {
    const harder = calls(40, (index) => ({ case_id: `hard-${index}`, quality: 0 }));
    const report = judge(policy, [...results(before).slice(5), ...harder], results(before));
    expect(checkOf(report, 'avg_quality')).toMatchObject({ status: 'pass', change: 0 });
    expect(messagesOf(report)).toMatch(/5 cases that this run lacks.*\n40 new cases/);
  });
});

describe('history', () => {
  const policy = tolerating({ p95_latency_ms: '10%' });
  const taking = (middle) => calls(400, (index) => ({ latency_ms: around(middle, index) }));
  const afterRuns = (middles) =>
    middles.reduce((baseline, middle) => judge(policy, taking(middle), baseline), undefined);
  const DAYS = [1000, 1150, 900, 1100, 950, 1200, 880];

  test('without it, a slow day blocks', () => {
    expect(judge(policy, taking(1150), afterRuns(DAYS.slice(-1))).decision).toBe('no-go');
  });

  test('with it, a latency must stand out from the earlier runs, and the report says so', () => {
    expect(judge(policy, taking(1150), afterRuns(DAYS)).checks).toMatchObject([
      { status: 'inconclusive', message: expect.stringContaining('the last 7 runs vary') },
    ]);
    expect(judge(policy, taking(2000), afterRuns(DAYS)).checks).toMatchObject([
      { status: 'fail', method: expect.stringContaining('spread of 7 earlier runs') },
    ]);
  });

  test('keeps the last 20 runs', () => {
    const { scopes } = afterRuns(Array.from({ length: 25 }, (_, day) => 1000 + day));
    expect(scopes[0].history.p95_latency_ms).toHaveLength(20);
  });
});

test('a saved report is a complete baseline', () => {
  const policy = tolerating({ p95_latency_ms: '10%', avg_cost_usd: '10%', error_rate: 0.01 }, { cohorts: ['tenant'] });
  const traffic = (factor) =>
    calls(300, (index) => ({
      route: `/r${index % 3}`,
      tenant: `t${index % 2}`,
      latency_ms: around(700 * factor, index),
      cost_usd: around(0.01 * factor, index),
      status: failingFirst(4 * factor, index),
    }));
  const saved = parseReport(renderJson(judge(policy, traffic(1))));
  expect(renderJson(judge(policy, traffic(1.2), saved))).toBe(renderJson(judge(policy, traffic(1.2), traffic(1))));
});
