import * as fc from 'fast-check';
import { compareWithHistory } from './drift.ts';
import { holm } from './holm.ts';
import { compareMeans, comparePairedMeans, momentsOf, oneSampleSpread, tTest, welchSpread } from './means.ts';
import { comparePairedPercentiles, comparePercentiles, durationsOf } from './percentiles.ts';
import { comparePairedRates, compareRates, fisher, mcNemar, wilson } from './rates.ts';

const of = (hits, count) => ({ hits, count });
const range = (count, make) => Array.from({ length: count }, (_, index) => make(index));

describe('published worked examples', () => {
  test("Fisher's lady tasting tea", () => {
    expect(fisher(of(0, 4), of(4, 4))).toBeCloseTo(1 / 70, 12);
    expect(fisher(of(1, 4), of(3, 4))).toBeCloseTo(17 / 70, 12);
  });

  // Extra hours of sleep under two drugs (Student, 1908), with the results that R's t.test prints for them.
  const first = [0.7, -1.6, -0.2, -1.2, -0.1, 3.4, 3.7, 0.8, 0, 2];
  const second = [1.9, 0.8, 1.1, 0.1, -0.1, 4.4, 5.5, 1.6, 4.6, 3.4];

  test("Welch's test on the sleep data", () => {
    const { p, interval } = compareMeans(momentsOf(first), momentsOf(second), 0.05);
    expect(welchSpread(momentsOf(first), momentsOf(second)).degreesOfFreedom).toBeCloseTo(17.776, 3);
    expect(2 * p.higher).toBeCloseTo(0.07939, 5);
    expect(interval).toEqual({ low: expect.closeTo(-0.2054832, 6), high: expect.closeTo(3.3654832, 6) });
  });

  test('the paired t-test on the sleep data', () => {
    const differences = second.map((value, index) => value - first[index]);
    const { p, interval } = comparePairedMeans(differences, 2, 0.05);
    expect(interval).toEqual({ low: expect.closeTo(0.7001142, 6), high: expect.closeTo(2.4598858, 6) });
    expect(2 * tTest(1.58, oneSampleSpread(momentsOf(differences)))).toBeCloseTo(0.002833, 6);
    // The gate is more cautious: nine differences of one sign can say no more than this.
    expect(p.higher).toBe(2 ** -9);
  });

  test("Newcombe's intervals for a proportion and for a difference", () => {
    expect(wilson(of(81, 263), 0.05)).toMatchObject({
      low: expect.closeTo(0.2553, 4),
      high: expect.closeTo(0.3662, 4),
    });
    expect(wilson(of(0, 20), 0.05).high).toBeCloseTo(0.1611, 4);
    expect(compareRates(of(48, 80), of(56, 70), 0.05).interval).toEqual({
      low: expect.closeTo(0.0524, 4),
      high: expect.closeTo(0.3339, 4),
    });
  });

  test('the exact McNemar test', () => {
    expect(2 * mcNemar(1, 7)).toBeCloseTo(0.0703, 4);
    expect(2 * mcNemar(152, 209)).toBeCloseTo(0.003, 3);
  });

  test("Holm's adjustment", () => {
    expect(holm([0.01, 0.04, 0.03, 0.005])).toEqual([0.03, 0.06, 0.06, 0.02].map((p) => expect.closeTo(p, 12)));
  });
});

test("Fisher's test equals exact integer arithmetic", () => {
  const choose = (n, k) =>
    k < 0 || k > n ? 0n : range(k, BigInt).reduce((c, i) => (c * (BigInt(n) - i)) / (i + 1n), 1n);
  const sample = fc.integer({ min: 1, max: 60 }).chain((count) => fc.nat(count).map((hits) => of(hits, count)));
  return fc.assert(
    fc.property(sample, sample, (a, b) => {
      const hits = a.hits + b.hits;
      const ways = range(b.count - b.hits + 1, (i) => choose(b.count, b.hits + i) * choose(a.count, hits - b.hits - i));
      const exact = Number(ways.reduce((x, y) => x + y)) / Number(choose(a.count + b.count, hits));
      expect(fisher(a, b) / exact).toBeCloseTo(1, 8);
    }),
  );
});

test("Holm's p-values lie between the raw ones and Bonferroni's", () => {
  return fc.assert(
    fc.property(fc.array(fc.double({ min: 0, max: 1, noNaN: true })), (raw) => {
      for (const [index, p] of holm(raw).entries()) {
        expect(p).toBeGreaterThanOrEqual(raw[index]);
        expect(p).toBeLessThanOrEqual(Math.min(1, raw[index] * raw.length));
      }
    }),
  );
});

describe('constant samples are never certainty', () => {
  const constant = (count, value) => range(count, () => value);

  test.each([
    ['means', () => compareMeans(momentsOf(constant(2, 1)), momentsOf(constant(2, 2)), 0.05)],
    ['paired means', () => comparePairedMeans(constant(3, 1), 2, 0.05)],
    ['rates', () => compareRates(of(0, 2), of(2, 2), 0.05)],
    ['paired rates', () => comparePairedRates(constant(3, 1), 0.05)],
    ['percentiles', () => comparePercentiles(durationsOf([9, 9], 9), durationsOf([90, 90], 90), 0.95, 0.05)],
  ])('%s', (_, infer) => {
    const { p, interval } = infer();
    expect(p.higher).toBeGreaterThan(0.1);
    expect(interval.high).toBeGreaterThan(interval.low);
  });

  test('though enough of them settle a change', () => {
    expect(compareMeans(momentsOf(constant(20, 1)), momentsOf(constant(20, 2)), 0.05).p.higher).toBeLessThan(1e-9);
  });
});

describe('percentiles', () => {
  const usual = range(200, (index) => 100 + index);
  const compare = (after) => comparePercentiles(durationsOf(usual, 289), durationsOf(after, 400), 0.95, 0.05).p;

  test('see a tail that grows while the middle gets faster', () => {
    expect(compare(usual.map((value, index) => (index < 170 ? value - 20 : value * 4))).higher).toBeLessThan(1e-4);
  });

  test('see a shift of the whole, and its direction', () => {
    expect(compare(usual.map((value) => value * 1.3))).toEqual({ higher: expect.closeTo(0, 6), lower: 1 });
  });

  test('see nothing in one outlier', () => {
    expect(compare([...usual.slice(1), 1e6]).higher).toBeGreaterThan(0.5);
  });

  test('in pairs, see a shift far smaller than the spread between cases', () => {
    const slower = usual.map((value) => value + 2);
    expect(comparePairedPercentiles(usual, slower, 0.95).p.higher).toBeLessThan(1e-9);
    expect(compare(slower).higher).toBeGreaterThan(0.5);
  });
});

describe('drift', () => {
  const history = [100, 112, 93, 105, 88, 109, 97, 103];

  test('needs five runs', () => {
    expect(compareWithHistory(history.slice(0, 4), 200)).toBeUndefined();
  });

  test('tells a slow day from a doubling', () => {
    expect(compareWithHistory(history, 112).p.higher).toBeGreaterThan(0.1);
    expect(compareWithHistory(history, 200).p.higher).toBeLessThan(0.001);
  });

  test.each([5000, 10])('is not blinded by an incident at %i', (incident) => {
    expect(compareWithHistory(history.toSpliced(3, 0, incident), 200)).toEqual(compareWithHistory(history, 200));
  });

  test('does not take a speed-up of the base branch for spread, which would hide its undoing', () => {
    const afterSpeedUp = [...history.map((value) => value * 3), 101, 96, 104];
    expect(compareWithHistory(afterSpeedUp, 300).p.higher).toBeLessThan(0.001);
  });
});
