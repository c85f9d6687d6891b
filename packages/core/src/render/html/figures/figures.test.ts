import * as fc from 'fast-check';
import { histogramOf } from '../../../measure/summary/histogram.ts';
import { summarizeObservations } from '../../../measure/summary/summarize.ts';
import { around, calls, judge } from '../../../testing/gating.ts';
import { evalReport } from '../testing/eval-report.ts';
import { caseRows } from './case-rows.ts';
import { changeGroups } from './changes.ts';
import { costRows, costRowsByField, modelPoints } from './costs.ts';
import { culpritsOf } from './culprits.ts';
import { commonBins, latencyPanels } from './distribution.ts';
import { piecesOf } from './marks.ts';
import { filterRows, sortRows } from './rows.ts';
import { logTicks } from './ticks.ts';
import { timelineOf } from './timeline.ts';

describe('changes', () => {
  const change = (metric, baseline, actual, amount, relative) => ({
    kind: 'regression',
    metric,
    baseline,
    actual,
    tolerance: { amount, relative },
    interval: { low: actual - baseline, high: 2 * (actual - baseline) },
  });

  test.each([
    ['a time, as a share of the baseline', change('p95_latency_ms', 200, 300, 0.1, true), [0.5, 1, 0.1]],
    ['an absolute tolerance on a relative axis', change('p95_latency_ms', 200, 300, 50, false), [0.5, 1, 0.25]],
    ['a relative tolerance on an absolute axis', change('error_rate', 0.25, 0.5, 0.5, true), [0.25, 0.5, 0.125]],
    ['a score, whose tolerance lies below', change('avg_quality', 0.5, 0.75, 0.02, false), [0.25, 0.5, -0.02]],
    ['a rise from nothing', change('avg_cost_usd', 0, 3, 0.1, true), [3, 6, 0]],
  ])('places %s', (_, check, expected) => {
    const [{ rows, low, high }] = changeGroups([check]);
    expect([rows[0].change, rows[0].interval.high, rows[0].tolerance]).toEqual(expected);
    expect(low).toBeLessThan(Math.min(0, ...expected));
    expect(high).toBeGreaterThan(Math.max(...expected));
  });

  test('never mixes units on one axis, and draws nothing that was not measured', () => {
    const checks = [0, 1, 2, null].map((baseline) => change('avg_cost_usd', baseline, 3, 0.1, true));
    expect(changeGroups(checks).map(({ relative, rows }) => [relative, rows.length])).toEqual([
      [false, 1],
      [true, 2],
    ]);
  });
});

describe('distributions', () => {
  const latencies = fc.array(fc.integer({ min: 1, max: 600_000 }), { minLength: 1 });

  test('each bin holds the share of values between its edges, whatever the sizes of the runs', () => {
    return fc.assert(
      fc.property(latencies, latencies, (...runs) => {
        const { edges, shares } = commonBins(runs.map((run) => histogramOf(run.toSorted((a, b) => a - b))));
        runs.forEach((run, side) => {
          expect(shares[side].reduce((sum, share) => sum + share)).toBeCloseTo(1);
          shares[side].forEach((share, bin) => {
            expect(share * run.length).toBeCloseTo(run.filter((ms) => ms > edges[bin] && ms <= edges[bin + 1]).length);
          });
        });
      }),
    );
  });

  test('a slow route comes first, unrouted calls are not lost, and a constant gets no chart', () => {
    const served = (route, middle) => calls(20, (index) => ({ route, latency_ms: around(middle, index) }));
    const routed = [...served('/a', 100), ...served('/slow', 900), ...calls(20, { route: '/mock', latency_ms: 5 })];
    const routesOf = (observations) =>
      latencyPanels(judge('routes: { /slow: { max_p95_latency_ms: 500 } }', observations)).map(
        ([{ labels }]) => labels.route,
      );
    expect(routesOf(routed)).toEqual(['/slow', '/a']);
    expect(routesOf([...routed, ...served(undefined, 100)])).toEqual(['/slow', undefined, '/a']);
  });

  test.each([
    [250, 2400, [500, 1000, 2000]],
    [400, 1600, [500, 700, 1000, 1500]],
    [0.5, 2e6, [1, 100, 10_000, 1e6]],
    [790, 830, [800, 820]],
  ])('an axis from %d to %d has round ticks', (min, max, expected) => {
    expect(logTicks(min, max, 4)).toEqual(expected);
  });
});

describe('costs', () => {
  const segmentsOf = (...shapes) => summarizeObservations(shapes.flatMap((shape) => calls(2, shape))).segments;

  test('an unknown cost is last, and is not zero', () => {
    const rows = costRows(segmentsOf({ model: 'a' }, { model: 'b', cost_usd: 0 }, { model: 'c', cost_usd: 2 }));
    expect(rows.map(({ labels, total }) => `${labels.model} ${total}`)).toEqual(['c 4', 'b 0', 'a null']);
    expect(costRows(segmentsOf({ model: 'a' }))).toEqual([]);
  });

  test('cost is also given by each field that splits the calls', () => {
    const observations = calls(3, (index) => ({ model: `m${index}`, tenant: index ? 'big' : 'small', cost_usd: 1 }));
    const byField = (some) => costRowsByField(summarizeObservations(some, ['model', 'tenant']).scopes);
    expect([...byField(observations)]).toMatchObject([
      ['tenant', [{ labels: { tenant: 'big' }, total: 2 }, { total: 1 }]],
    ]);
    expect(byField(observations.slice(1)).size).toBe(0);
  });

  test('the frontier keeps ties, and leaves out models that are beaten or unpriced', () => {
    const models = {
      free: [0, 0.5],
      twin: [0, 0.5],
      dearer: [1, 0.5],
      worse: [2, 0.6],
      best: [2, 0.9],
      unpriced: [undefined, 1],
    };
    const shapes = Object.entries(models).map(([model, [cost_usd, quality]]) => ({ model, cost_usd, quality }));
    const points = modelPoints(segmentsOf(...shapes));
    expect(points.map(({ model }) => model)).toEqual(['free', 'twin', 'dearer', 'best', 'worse']);
    expect(points.filter(({ onFrontier }) => onFrontier).map(({ model }) => model)).toEqual(['free', 'twin', 'best']);
  });
});

test('marking a text loses none of it, and marks just what the spans cover', () => {
  const span = fc.record({ start: fc.integer({ min: -2, max: 14 }), end: fc.integer({ min: -2, max: 14 }) });
  return fc.assert(
    fc.property(fc.string(), fc.array(span, { maxLength: 4 }), (text, spans) => {
      const pieces = piecesOf(text, spans);
      expect(pieces.map((piece) => piece.text).join('')).toBe(text);
      expect(pieces.flatMap((piece) => [...piece.text].map(() => piece.marked))).toEqual(
        [...text].map((_, at) => spans.some(({ start, end }) => start <= at && at < end)),
      );
    }),
  );
});

test('a timeline nests steps, and puts those without a time after the one before', () => {
  const { steps, length, isInferred } = timelineOf([
    { id: 'a', offset_ms: 0, latency_ms: 900 },
    { id: 'b', parent_id: 'a', offset_ms: 100, latency_ms: 200 },
    { parent_id: 'b', latency_ms: 50 },
    {},
  ]);
  expect(steps.map(({ start, depth }) => `${start}/${depth}`)).toEqual(['0/0', '100/1', '300/2', '350/0']);
  expect({ length, isInferred }).toEqual({ length: 900, isInferred: true });
});

describe('cases', () => {
  const rows = caseRows(evalReport());
  const names = (some) => some.map(({ id, labels }) => `${id} ${labels.model}`);
  const any = { search: '', state: '', labels: {} };

  test.each([
    [{ state: 'unconfirmed' }, ['case-1 small']],
    [{ state: 'failed', labels: { model: 'medium', route: '' } }, ['case-5 medium', 'case-11 medium']],
    [{ search: ' VOUCHER  case-7 ' }, ['case-7 overpriced']],
    [{ search: '.*' }, []],
  ])('filters by %j', (filter, expected) => {
    expect(names(filterRows(rows, { ...any, ...filter }))).toEqual(expected);
  });

  test('sorts ids by their numbers, and what newly fails first', () => {
    expect(sortRows(rows, { column: 'id', descending: true })[0].id).toBe('case-11');
    expect(names(sortRows(rows, { column: 'status', descending: false }))[0]).toBe('case-1 small');
  });

  test.each([true, false])('keeps what was not measured last (descending: %s)', (descending) => {
    const unscored = { id: 'unscored', figures: { quality: undefined } };
    const sorted = sortRows([unscored, ...rows], { column: 'quality', descending });
    expect([sorted[0].figures.quality, sorted.at(-1).id]).toEqual([descending ? 1 : 0.25, 'unscored']);
  });

  test.each([
    [{ metric: 'pass_rate', labels: { model: 'medium' } }, ['case-5 medium', 'case-11 medium']],
    [{ metric: 'avg_quality', baseline: 0.9, labels: { model: 'medium' } }, ['case-5 medium', 'case-11 medium']],
    [
      { metric: 'p95_latency_ms', bound: 'max', limit: 1150, labels: { model: 'large' } },
      ['case-8 large', 'case-5 large'],
    ],
    [{ metric: 'newly_failing_cases', labels: {} }, ['case-1 small']],
    [{ metric: 'newly_failing', labels: {} }, []],
    [{ metric: 'volume', labels: {} }, []],
  ])('the finding %j leads to its cases', (check, expected) => {
    expect(names(culpritsOf(check, rows).rows)).toEqual(expected);
  });
});
