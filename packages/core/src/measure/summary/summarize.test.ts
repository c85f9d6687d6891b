import * as fc from 'fast-check';
import { addTo, totalOf } from './exact-sum.ts';
import { histogramOf, percentileOf, rankValues } from './histogram.ts';
import { summarize, summarizeObservations } from './summarize.ts';
import { addObservation, createTally, MAX_VALUES_PER_FIELD, mergeTally } from './tally.ts';

const amount = fc.oneof(fc.nat(2000), fc.maxSafeNat(), fc.double({ min: 0, max: 1e6, noNaN: true }));
const observation = fc.record(
  {
    labels: fc.record({ route: fc.constantFrom('/a', '/b'), tenant: fc.constantFrom('x', 'y') }, { requiredKeys: [] }),
    case_id: fc.constantFrom('1', '2', '3'),
    status: fc.constantFrom('success', 'error'),
    error_type: fc.constantFrom('timeout', 'refused'),
    latency_ms: amount,
    cost_usd: amount,
  },
  { requiredKeys: ['labels', 'case_id'] },
);

test('tallies of any parts, in any order, merge to the summary of the whole', async () => {
  await fc.assert(
    fc.property(fc.array(fc.tuple(observation, fc.nat(2)), { maxLength: 40, size: 'max' }), (placed) => {
      const parts = [0, 1, 2].map(() => createTally(['tenant']));
      for (const [one, part] of placed.toReversed()) addObservation(parts[part], one);
      const whole = summarizeObservations(
        placed.map(([one]) => one),
        ['tenant'],
      );
      expect(summarize(parts.reduce(mergeTally))).toEqual(whole);
    }),
  );
});

test('a sum is the exact one, rounded once', async () => {
  const scale = 2 ** -40;
  await fc.assert(
    fc.property(fc.array(fc.tuple(fc.integer(), fc.nat(80))), (terms) => {
      const parts = [];
      for (const [digits, shift] of terms) addTo(parts, digits * 2 ** shift * scale);
      const exact = terms.reduce((sum, [digits, shift]) => sum + (BigInt(digits) << BigInt(shift)), 0n);
      expect(totalOf(parts)).toBe(Number(exact) * scale);
    }),
  );
});

test('ranking gives the percentiles and the histogram that sorting gives', async () => {
  const crowded = fc.integer({ min: 10_000, max: 10_400 });
  await fc.assert(
    fc.property(
      fc.array(fc.oneof(amount, crowded, crowded), { minLength: 1, maxLength: 200, size: 'max' }),
      (values) => {
        const sorted = Float64Array.from(values).sort();
        const ranked = rankValues(Float64Array.from(values), [0.5, 0.95]);
        expect(ranked.histogram).toEqual(histogramOf(sorted));
        for (const p of [0.5, 0.95]) expect(percentileOf(ranked.values, p)).toBe(percentileOf(sorted, p));
      },
    ),
  );
});

test('percentiles interpolate, errors are included, and what no observation has is null', () => {
  const [{ metrics }] = summarizeObservations([
    { labels: {}, status: 'success', latency_ms: 100, quality: 0.8 },
    { labels: {}, status: 'error', latency_ms: 200, quality: Number.NaN },
    { labels: {}, quality: 0.9 },
  ]).scopes;
  expect(metrics).toMatchObject({
    requests: 3,
    error_rate: 0.5,
    p95_latency_ms: 195,
    avg_quality: 0.85,
    avg_cost_usd: null,
  });
});

test('a route that is really an id is refused', () => {
  const observations = Array.from({ length: MAX_VALUES_PER_FIELD + 1 }, (_, id) => ({ labels: { route: `/u/${id}` } }));
  expect(() => summarizeObservations(observations)).toThrow('route template');
});

test('sessions, days and an outage survive any split over threads, in a bounded tally', () => {
  const observations = Array.from({ length: 6000 }, (_, index) => ({
    labels: { route: `/${index % 3}` },
    timestamp: Date.UTC(2026, 2, 25) + index * 100_000,
    cluster: index % 50 === 0 ? undefined : `s${index % 599}`,
    status: (index >= 3000 && index < 3200) || index % 47 === 0 ? 'error' : 'success',
    latency_ms: 100 + (index % 599) + (index % 7) / 3,
    cost_usd: (index % 599) / 7000,
  }));
  const whole = summarizeObservations(observations);
  expect(whole.outage.failed).toBeGreaterThan(190);
  expect(whole.scopes[0].days.p95_latency_ms).toHaveLength(7);
  expect(whole.scopes[0].measures.cost_usd.clusters.design_effect).toBeGreaterThan(5);

  for (const partOf of [(index) => index % 3, (index) => (index < 10 ? 0 : index < 3100 ? 2 : 1)]) {
    const parts = [0, 1, 2].map(() => createTally());
    for (const [index, one] of [...observations.entries()].reverse()) addObservation(parts[partOf(index)], one);
    const merged = parts.reduce(mergeTally);
    expect(merged.timeline.blocks.size).toBeLessThanOrEqual(1024);
    expect(summarize(merged)).toEqual(whole);
  }
});
