import { summarizeObservations } from '../../measure/summary/summarize.ts';
import { parsePolicy } from '../../policy/parse.ts';
import { asBaseline } from '../../report/baseline.ts';
import { parseReport } from '../../report/parse.ts';
import { around, calls, checkOf, judge, messagesOf } from '../../testing/gating.ts';
import { decide } from '../decide.ts';

const START = Date.UTC(2026, 2, 25, 14);
const DAY = 86_400_000;
const comparing = (regression, rest = {}) => ({ global: { regression }, ...rest });
const COST = comparing({ avg_cost_usd: '10%' });
const stored = (report) => parseReport(JSON.stringify(report));

/** Runs one after another, each the baseline of the next, at the commits aaaaaaa, bbbbbbb and so on. */
function chain(policyFile, runs) {
  const policy = parsePolicy(policyFile);
  return runs.reduce((earlier, observations, index) => {
    const provenance = { commit: 'abcdefghijklmnopqrstuvwxyz'[index].repeat(40) };
    const evidence = {
      origin: 'telemetry',
      contentMode: 'metadata-only',
      measured: summarizeObservations(observations),
      provenance,
    };
    return stored(decide(evidence, { policy }, { baseline: earlier && asBaseline(earlier) }));
  }, undefined);
}

describe('sessions', () => {
  /** 20 sessions of 10 equal calls. */
  const sessions = (middle, named = true) =>
    calls(200, (index) => {
      const session = Math.floor(index / 10);
      return { cost_usd: around(middle, session), cluster: named ? `s${session}` : undefined };
    });

  test('count for what they are worth, also against a report that has none', () => {
    expect(judge(COST, sessions(1.15, false), sessions(1, false)).decision).toBe('no-go');
    for (const baseline of [stored(judge(COST, sessions(1))), sessions(1, false)]) {
      expect(checkOf(judge(COST, sessions(1.15), baseline), 'avg_cost_usd').status).toBe('inconclusive');
      expect(judge(COST, sessions(2), baseline).decision).toBe('no-go');
    }
  });

  test('one session for everything does not turn the gate off', () => {
    const one = (middle) => calls(200, (index) => ({ cost_usd: around(middle, index), cluster: 'load-test' }));
    expect(judge(COST, one(1.2), one(1)).decision).toBe('no-go');
  });

  test('paired cases that share a cluster are one unit, and its name stays out of the report', () => {
    const policy = comparing({ avg_quality: 0.02 });
    const cases = (broken, size) =>
      calls(100, (index) => ({
        case_id: `c${index}`,
        cluster: `secret-${Math.floor(index / size)}`,
        quality: Number(index >= broken),
      }));
    expect(judge(policy, cases(10, 1), cases(0, 1)).decision).toBe('no-go');
    const report = judge(policy, cases(10, 10), cases(0, 10));
    expect(checkOf(report, 'avg_quality')).toMatchObject({
      status: 'inconclusive',
      actual: 0.9,
      message: expect.stringContaining('10 paired clusters'),
    });
    expect(JSON.stringify(report)).not.toContain('secret');
    expect(judge(policy, cases(70, 10), cases(0, 10)).decision).toBe('no-go');
  });
});

describe('a new mix of routes', () => {
  const on = (route, count, middle, model) =>
    calls(count, (index) => ({ route, model, cost_usd: around(middle, index) }));
  const before = [...on('/cheap', 300, 1), ...on('/dear', 100, 5)];

  test('is named, and is no regression', () => {
    const report = judge(COST, [...on('/cheap', 100, 1), ...on('/dear', 300, 5)], before);
    expect(checkOf(report, 'avg_cost_usd')).toMatchObject({ status: 'pass', actual: 3.98, baseline: 3.98 });
    expect(messagesOf(report)).toContain('/dear went from 25% to 75% of the requests');
  });

  test('hides no regression', () => {
    const report = judge(
      COST,
      [...on('/cheap', 900, 1.5), ...on('/dear', 100, 7.5)],
      [...on('/cheap', 500, 1), ...on('/dear', 500, 5)],
    );
    expect(checkOf(report, 'avg_cost_usd').status).toBe('fail');
  });

  test('does not excuse a dear route that is new', () => {
    expect(
      judge(COST, [...on('/cheap', 100, 1), ...on('/dear', 100, 5), ...on('/new', 200, 20)], before).decision,
    ).toBe('no-go');
  });
});

describe('an outage', () => {
  const POLICY = comparing({ error_rate: 0.01, p95_latency_ms: '10%' });
  /** One call a second for ten minutes. */
  const traffic = (fails = () => false, shape = () => ({})) =>
    calls(600, (index) => ({
      route: index % 2 ? '/a' : '/b',
      timestamp: START + index * 1000,
      latency_ms: around(800, index),
      ...(fails(index) && { status: 'error', latency_ms: 30_000 }),
      ...shape(index),
    }));
  const during = (from, until) => (index) => index >= from && index < until;
  const OUTAGE = during(190, 230);

  test('fails no comparison, and is named with its times', () => {
    const report = judge(POLICY, traffic(OUTAGE), traffic());
    expect(report.decision).toBe('go');
    expect(checkOf(report, 'outage')).toMatchObject({
      status: 'warn',
      message: expect.stringContaining('40 calls failed in an outage from 2026-03-25 14:03:10 to 14:03:49 UTC'),
    });
  });

  test('still fails a limit, which says what it was', () => {
    expect(checkOf(judge({ global: { max_error_rate: '5%' } }, traffic(OUTAGE)), 'error_rate')).toMatchObject({
      status: 'fail',
      message: expect.stringMatching(/6.7%.*an outage from .*without it, the value is 0%/),
    });
  });

  test('in the baseline hides no errors now', () => {
    const baseline = stored(judge(POLICY, traffic(OUTAGE)));
    expect(
      judge(
        POLICY,
        traffic((index) => index % 15 === 0),
        baseline,
      ).decision,
    ).toBe('no-go');
  });

  test.each([
    ['errors besides it', traffic((index) => OUTAGE(index) || index % 15 === 0)],
    ['failures from the start', traffic(during(0, 40))],
    ['failures until the end', traffic(during(560, 600))],
    ['failures that come back', traffic((index) => OUTAGE(index) || during(400, 420)(index))],
    ['failures for a third of the run', traffic(during(200, 400))],
    ['bad requests', traffic(OUTAGE, () => ({ error_type: 'http_400' }))],
    ['a broken route that was called all at once', traffic(OUTAGE, (index) => OUTAGE(index) && { route: '/broken' })],
    ['cases that fail in a row', traffic(OUTAGE, (index) => ({ case_id: `c${index}` }))],
  ])('is no excuse for %s', (_, candidate) => {
    expect(checkOf(judge(POLICY, candidate, traffic()), 'error_rate').status).toBe('fail');
  });

  test('is no excuse in the strict mode', () => {
    expect(judge({ ...POLICY, significance: false }, traffic(OUTAGE), traffic()).decision).toBe('no-go');
  });

  test('that covers a whole run makes it no baseline and no history', () => {
    const report = chain(POLICY, [traffic(), traffic((index) => index === 7), traffic(() => true), traffic()]);
    expect(checkOf(report, 'baseline').message).toContain('ran during an outage: 100% of its calls failed');
    expect(report.checks.some(({ improved }) => improved)).toBe(false);
    expect(report.scopes[0].history.error_rate).toEqual([0, expect.closeTo(1 / 600)]);
  });

  test('that is not over leaves the comparison standing', () => {
    const failing = (tenths) => traffic((index) => index % 10 < tenths);
    expect(judge(POLICY, failing(9), failing(6)).decision).toBe('no-go');
  });
});

describe('drift within a run', () => {
  /** Eight stretches of 100 calls, each at its own level. */
  const course = (levels, field = 'cost_usd') =>
    calls(800, (index) => ({
      timestamp: START + index * 1000,
      [field]: around(levels[Math.floor(index / 100)], index),
    }));
  const times = (levels, by) => levels.map((level) => level * by);
  const [ONE, OTHER] = [
    [0.5, 0.62, 0.4, 0.55, 0.38, 0.6, 0.45, 0.5],
    [0.42, 0.45, 0.6, 0.4, 0.58, 0.44, 0.61, 0.5],
  ];

  test.each([
    ['cost_usd', 'avg_cost_usd', 1.15, 1.6],
    ['quality', 'avg_quality', 0.87, 0.6],
  ])('in %s explains a small change, and not a large one', (field, metric, small, large) => {
    const policy = comparing({ [metric]: '10%' });
    const baseline = stored(judge(policy, course(ONE, field)));
    expect(checkOf(judge(policy, course(times(OTHER, small), field), baseline), metric)).toMatchObject({
      status: 'inconclusive',
      message: expect.stringContaining('the runs themselves drift'),
    });
    expect(judge(policy, course(times(OTHER, large), field), baseline).decision).toBe('no-go');
  });

  test('excuses neither a course that both runs take, nor a rise that begins midway', () => {
    expect(judge(COST, course(times(ONE, 1.15)), course(ONE)).decision).toBe('no-go');
    expect(judge(COST, course([1, 1, 1, 1, 1, 1, 2, 2]), course(Array(8).fill(1))).decision).toBe('no-go');
  });

  test('does not depend on the order of the records', () => {
    expect(summarizeObservations(course(ONE).reverse())).toEqual(summarizeObservations(course(ONE)));
  });
});

test.each([
  ['paired', (index) => ({ case_id: `c${index}` })],
  ['unpaired', () => ({})],
])('a hundredfold cost on three %s calls is no noise, and a half more may be', (_, shape) => {
  const costing = (factor) => calls(3, (index) => ({ ...shape(index), cost_usd: factor * (1 + index) }));
  const sure = { ...COST, confidence: 0.99 };
  expect([100, 1.5].map((factor) => judge(sure, costing(factor), costing(1)).decision)).toEqual(['no-go', 'go']);
});

describe('history', () => {
  const run = (middle, index = 0) => calls(100, (at) => ({ cost_usd: around(middle * (1 + index / 1e4), at) }));
  const runs = (count, middle) => Array.from({ length: count }, (_, index) => run(middle, index));
  const SURE = { ...COST, confidence: 0.999 };

  test('confirms what one baseline leaves open', () => {
    expect(chain(SURE, [run(1), run(1.125)]).decision).toBe('go');
    expect(checkOf(chain(SURE, [...runs(10, 1), run(1.125)]), 'avg_cost_usd')).toMatchObject({
      status: 'fail',
      method: expect.stringContaining('10 earlier runs pooled'),
    });
  });

  test('is pooled only since the last step, so that a saving can be lost again', () => {
    expect(checkOf(chain(COST, [...runs(7, 2), ...runs(3, 1), run(1.3)]), 'avg_cost_usd')).toMatchObject({
      status: 'fail',
      method: expect.stringContaining('3 earlier runs pooled'),
    });
  });

  test('that wanders explains a move like its own, and not a larger one', () => {
    const wandering = [1, 1.1, 1.22, 1.15, 1.3, 1.45, 1.35, 1.5, 1.68, 1.6].map(run);
    expect([1.15, 1.5].map((by) => chain(COST, [...wandering, run(1.6 * by)]).decision)).toEqual(['go', 'no-go']);
  });

  test('with two merged steps hides no third', () => {
    expect(chain(COST, [...runs(4, 1), ...runs(4, 1.4), ...runs(4, 1.9), run(2.3)]).decision).toBe('no-go');
  });

  test('that falls steadily hides no rise', () => {
    const falling = Array.from({ length: 15 }, (_, index) => run(0.95 ** index));
    expect(chain(COST, [...falling, run(1.3 * 0.95 ** 14)]).decision).toBe('no-go');
  });

  test('a baseline of several days shows its own drift', () => {
    const policy = comparing({ p95_latency_ms: '10%' });
    const day = (middle, number) =>
      calls(200, (index) => ({ timestamp: START + number * DAY, latency_ms: around(middle, index) }));
    const week = stored(judge(policy, [800, 1000, 700, 900, 750, 1050, 850].flatMap(day)));
    expect(checkOf(judge(policy, day(1100, 7), week), 'p95_latency_ms')).toMatchObject({
      status: 'inconclusive',
      message: expect.stringContaining('the last 7 days vary'),
    });
    expect(judge(policy, day(2000, 7), week).decision).toBe('no-go');
  });

  describe('creep', () => {
    const creeping = (count) => Array.from({ length: count }, (_, index) => run(1.04 ** index));

    test('names the commits between which it grew, and follows on_creep', () => {
      expect(checkOf(chain(COST, creeping(16)), 'creep')).toMatchObject({
        status: 'warn',
        message: expect.stringContaining('(+80%) over 15 runs, between aaaaaaa and ppppppp'),
      });
      expect(chain({ ...COST, on_creep: 'fail' }, creeping(4)).decision).toBe('no-go');
    });

    test('is found in uneven steps too', () => {
      expect(checkOf(chain(COST, [1, 1, 1.09, 1.09, 1.09, 1.18, 1.18].map(run)), 'creep').status).toBe('warn');
    });

    test.each([
      ['within the tolerance', creeping(3)],
      ['after one step that was reported', [...runs(5, 1), ...runs(5, 1.5)]],
      ['in noise', [0.94, 1.03, 0.98, 1.05, 0.96, 1.01, 1.05].map(run)],
    ])('is not found %s', (_, some) => {
      expect(checkOf(chain(COST, some), 'creep')).toBeUndefined();
    });
  });
});
