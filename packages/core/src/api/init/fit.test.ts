import { randomLcg, randomLogNormal } from 'd3-random';
import * as fc from 'fast-check';
import { summarizeObservations } from '../../measure/summary/summarize.ts';
import { parsePolicy } from '../../policy/parse.ts';
import { calls, checkOf, judge } from '../../testing/gating.ts';
import { describeDetectable, detectableChange } from './detectable.ts';
import { fitPolicy } from './fit.ts';
import { renderPolicy } from './policy-text.ts';

const fit = (observations) => fitPolicy(summarizeObservations(observations));
const textFor = (observations) => renderPolicy(fit(observations));
const withRoutes = (text) => text.replace(/^# routes:[\s\S]*/m, (routes) => routes.replace(/^# /gm, ''));

/** Two routes with log-normal latency and cost. `change` applies to the first. */
function trafficFrom(seed) {
  const random = randomLcg(seed);
  const logNormal = randomLogNormal.source(random);
  const [latency, cost] = [logNormal(Math.log(800), 0.5), logNormal(Math.log(0.004), 0.6)];
  return (perRoute, change = {}) =>
    calls(2 * perRoute, (index) => {
      const { p95_latency_ms = 1, avg_cost_usd = 1, error_rate = 0.02 } = index % 2 ? {} : change;
      const status = random() < error_rate ? 'error' : 'success';
      return {
        route: index % 2 ? '/b' : '/a',
        status,
        latency_ms: latency() * p95_latency_ms,
        cost_usd: cost() * avg_cost_usd,
      };
    });
}

test('a fitted policy passes on the data that it came from', () => {
  const sometimes = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 3 });
  const batch = fc.record({
    count: fc.integer({ min: 1, max: 45 }),
    route: sometimes(
      fc.oneof(
        fc.constantFrom('/chat', '/chat/*', '__proto__', 'null', '404', 'a: b # c', 'x\ny', ' "é" '),
        fc.string({ unit: 'grapheme', minLength: 1 }),
      ),
    ),
    status: sometimes(fc.constantFrom('success', 'error')),
    latency_ms: sometimes(fc.integer({ min: 0, max: 1e6 })),
    cost_usd: sometimes(fc.integer({ min: 0, max: 1e9 }).map((nanos) => nanos / 1e9)),
    quality: sometimes(fc.constantFrom(0, 0.29, 0.5, 1)),
  });
  return fc.assert(
    fc.property(fc.array(batch, { maxLength: 6 }), (batches) => {
      const observations = [
        ...calls(10, { latency_ms: 5 }),
        ...batches.flatMap(({ count, ...shape }) => calls(count, shape)),
      ];
      for (const text of [textFor(observations), withRoutes(textFor(observations))])
        expect(judge(text, observations).checks.filter(({ status }) => status === 'fail')).toEqual([]);
    }),
    { numRuns: 60 },
  );
});

test.each([40, 200])(
  'it passes fresh samples of %i requests a route, warns of a fivefold slowdown, and blocks a tenfold one',
  (size) => {
    const sample = trafficFrom(0.1);
    const decisions = Array.from({ length: 30 }, () => judge(textFor(sample(size)), sample(size)).decision);
    expect(decisions.filter((decision) => decision === 'no-go').length).toBeLessThanOrEqual(1);
    const slower = judge(textFor(sample(size)), sample(size, { p95_latency_ms: 5 }));
    expect([slower.decision, checkOf(slower, 'p95_latency_ms').status]).toEqual(['go', 'warn']);
    expect(judge(textFor(sample(size)), sample(size, { p95_latency_ms: 10 }), sample(size)).decision).toBe('no-go');
  },
);

test('latency starts as a warning, with advice on when to make it block', () => {
  const text = textFor(trafficFrom(0.2)(50));
  expect(parsePolicy(text).global.regression.map(({ metric, severity }) => [metric, severity])).toEqual([
    ['p95_latency_ms', 'warn'],
    ['error_rate', 'fail'],
    ['avg_cost_usd', 'fail'],
    ['avg_latency_ms', 'fail'],
  ]);
  expect(text).toContain('Make it block');
});

test('a route that goes quiet blocks nothing, and failing calls still do', () => {
  const policy = textFor(trafficFrom(0.4)(100));
  const onOneRoute = trafficFrom(0.5)(200).filter(({ labels }) => labels.route === '/a');
  expect(judge(policy, onOneRoute, trafficFrom(0.4)(100)).decision).toBe('go');
  expect(judge(policy, trafficFrom(0.5)(100, { error_rate: 0.4 })).decision).toBe('no-go');
});

test('suggests no quiet route, and holds no route to a metric that it lacks', () => {
  const observations = [
    ...calls(40, { route: '/paid', latency_ms: 9, cost_usd: 0.1 }),
    ...calls(30, { route: '/free', latency_ms: 9 }),
    ...calls(29, { route: '/quiet', latency_ms: 9 }),
  ];
  const { global, sections } = parsePolicy(withRoutes(textFor(observations)));
  const hasCost = ({ limits }) => limits.some(({ metric }) => metric === 'avg_cost_usd');
  expect(sections.map((section) => [section.pattern, hasCost(section)]).sort()).toEqual([
    ['/free', false],
    ['/paid', true],
  ]);
  expect(hasCost(global)).toBe(false);
});

test('refuses traffic with nothing to fit', () => {
  expect(() => fit(calls(50, { status: undefined }))).toThrow(/map them under "fields"/);
});

describe('the size of regression that is said to be detectable', () => {
  test.each(['p95_latency_ms', 'avg_cost_usd', 'error_rate'])('is caught about 4 times in 5 for %s', (metric) => {
    const sample = trafficFrom(0.3);
    const policy = fit(sample(200));
    const { scope } = policy.routes[0];
    const size = detectableChange(
      policy,
      scope,
      policy.tolerances.find((one) => one.metric === metric),
    );
    const change = { [metric]: metric === 'error_rate' ? 0.02 + size : 1 + size / scope.metrics[metric] };
    const regression = { p95_latency_ms: '10%', avg_cost_usd: '10%', error_rate: 0.01 };

    const trials = Array.from({ length: 60 }, () =>
      judge({ confidence: policy.confidence, global: { regression } }, sample(200, change), sample(200)),
    );
    const caught = trials.filter((report) => checkOf(report, metric, { route: '/a' }).status === 'fail').length / 60;
    expect(caught).toBeGreaterThan(0.65);
    expect(caught).toBeLessThan(0.95);
  });

  test('is none for a handful of requests', () => {
    expect(describeDetectable(fit(calls(5, { latency_ms: 100 })))[1]).toBe(
      '  all traffic (5 requests): p95 latency none, error rate none',
    );
  });
});
