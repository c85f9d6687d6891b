import { summarizeObservations } from '../../measure/summary/summarize.ts';
import { parsePolicy } from '../../policy/parse.ts';
import { calls, checkOf, failingFirst, judge } from '../../testing/gating.ts';
import { runOf } from '../prepare-run.ts';
import { checkUnanswered, obligationsOf } from './obligations.ts';

const LATENCY = { global: { max_p95_latency_ms: 9000 } };
const erring = (count, errors, route) =>
  calls(count, (index) => ({ route, latency_ms: 5, status: failingFirst(errors, index) }));

test('whatever was asked for blocks until a check answers it', () => {
  const policy = parsePolicy({
    global: { max_p95_latency_ms: 9, min_sample_size: 1, max_newly_failing: 0, regression: { avg_cost_usd: '1%' } },
    routes: { '/a': { max_monthly_change_usd: 5 } },
    rules: [{ name: 'cheap', require: { max_avg_cost_usd: 1 } }],
    scoring: { evaluators: [{ type: 'valid_json', required: true }] },
  });
  const measured = summarizeObservations(erring(9, 0, '/a'));
  const run = runOf({ origin: 'telemetry', contentMode: 'full', measured }, { policy });
  const open = checkUnanswered(obligationsOf(run), [], run);
  expect(open.filter(({ status, outcome }) => status !== 'fail' || outcome !== 'unmeasured')).toEqual([]);
  expect([...new Set(open.map(({ metric }) => metric))].sort()).toEqual(
    'avg_cost_usd cheap error_rate monthly_change_usd newly_failing p95_latency_ms requests valid_json'.split(' '),
  );
});

describe('the default on errors', () => {
  test.each([
    [15, 1, 'go'],
    [100, 9, 'go'],
    [100, 10, 'no-go'],
  ])('of %i calls, %i that fail are a %s, with or without a policy', (count, errors, decision) => {
    for (const policy of [undefined, LATENCY]) expect(judge(policy, erring(count, errors)).decision).toBe(decision);
  });

  test('holds on each route, apart from one that has a limit of its own', () => {
    const traffic = [...erring(2000, 0, '/chat'), ...erring(30, 20, '/pay')];
    const allowing = (route) => ({ routes: { [route]: { max_error_rate: '90%' } } });
    expect(checkOf(judge(LATENCY, traffic), 'error_rate', { route: '/pay' }).status).toBe('fail');
    expect(judge(allowing('/chat'), traffic).decision).toBe('no-go');
    expect(judge(allowing('/pay'), [...traffic, ...erring(900, 800, '/pay')]).decision).toBe('go');
  });

  test('gives way to a tolerance only when there is a baseline', () => {
    const policy = { global: { regression: { error_rate: 0.01 } } };
    expect(judge(policy, erring(100, 30)).decision).toBe('no-go');
    expect(judge(policy, erring(100, 30), erring(101, 30)).decision).toBe('go');
  });

  test('a run of nothing but errors is one finding, whatever the policy allows', () => {
    const report = judge({ global: { max_error_rate: 1, max_avg_cost_usd: 1 } }, erring(50, 50), erring(50, 0));
    expect(report).toMatchObject({ decision: 'no-go', checks: [{ metric: 'outage' }] });
  });
});

test.each([
  [100, 490, undefined, 'warn'],
  [100, 500, undefined, 'fail'],
  [2, 20, undefined, 'warn'],
  [100, 500, { global: { max_error_rate: 0 } }, undefined],
])('a latency that goes from %i to %i ms under the policy %j is a %s', (before, after, policy, status) => {
  const { checks } = judge(policy, calls(50, { latency_ms: after }), calls(50, { latency_ms: before }));
  expect(checks.find(({ kind, metric }) => kind === 'regression' && metric === 'p95_latency_ms')?.status).toBe(status);
});

describe('a missing baseline', () => {
  const COMPARING = { global: { regression: { p95_latency_ms: '10%' } } };
  const decisionOf = (policy, cause) => judge(policy, erring(20, 0), { missing: 'None was found.', cause }).decision;

  test('is allowed for a first run, and otherwise only by the policy', () => {
    expect(decisionOf(COMPARING)).toBe('go');
    expect([decisionOf(COMPARING, 'lost'), decisionOf(undefined, 'lost')]).toEqual(['no-go', 'no-go']);
    expect(decisionOf({ ...COMPARING, on_missing_baseline: 'warn' }, 'lost')).toBe('go');
  });

  test('after a failed search is an error, unless no check would have used it', () => {
    expect(() => decisionOf({ ...COMPARING, on_missing_baseline: 'warn' }, 'search-failed')).toThrow('None was found.');
    expect(decisionOf(LATENCY, 'search-failed')).toBe('go');
  });
});
