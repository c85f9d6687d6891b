import { histogramOf, valueOfBucket } from '../summary/histogram.ts';
import type { Histogram } from '../summary/summary.ts';
import { zAbove } from './distributions.ts';
import { bothWays, differenceInterval, type Inference, type Interval } from './inference.ts';
import { differencesRise, meanRises, momentsOf } from './means.ts';
import { fisher, mcNemar } from './rates.ts';

/** A sample of durations, with the exact value of the percentile in question. */
export interface Durations {
  histogram: Histogram;
  value: number;
}

/** Tied observations, from the fastest to the slowest, counted for each of two samples. */
type Ladder = { a: number; b: number }[];

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

/**
 * A rank test sees a whole distribution that shifts, and the count above the pooled percentile sees a tail that
 * grows. A second count, of a tail twice as long, sees a slow minority that is larger than the percentile's tail.
 */
function tailShares(percentile: number): number[] {
  return percentile > 0.5 ? [1 - percentile, 2 * (1 - percentile)] : [0.5];
}

/** Bonferroni's combination, which holds however the tests depend on each other. */
export function anyOf(pValues: number[]): number {
  return Math.min(1, pValues.length * Math.min(...pValues));
}

export function comparePercentiles(before: Durations, after: Durations, percentile: number, alpha: number): Inference {
  const percentileRises = (a: Durations, b: Durations): number => {
    const ladder = ladderOf(a.histogram, b.histogram);
    return anyOf([ranksRise(ladder), ...tailShares(percentile).map((share) => tailGrows(ladder, share))]);
  };
  return {
    method: 'exact tail counts and rank test',
    p: bothWays(before, after, percentileRises),
    interval: percentileChangeInterval(before, after, percentile, alpha),
  };
}

/** `before` and `after` run parallel, one value per case. */
export function comparePairedPercentiles(
  before: number[],
  after: number[],
  percentile: number,
): Omit<Inference, 'interval'> {
  const pooled = [...before, ...after].sort((a, b) => a - b);
  const percentileRises = (a: number[], b: number[]): number => {
    const pairs = a.map((from, index) => ({ from, to: b[index] ?? from }));
    const crossings = tailShares(percentile).map((share) => {
      const cut = pooled[Math.ceil((1 - share) * pooled.length) - 1] ?? 0;
      const falls = pairs.filter(({ from, to }) => from > cut && to <= cut).length;
      return mcNemar(falls, pairs.filter(({ from, to }) => from <= cut && to > cut).length);
    });
    return anyOf([differencesRise(signedRanks(pairs.map(({ from, to }) => to - from))), ...crossings]);
  };
  return { method: 'paired tail counts and signed-rank test', p: bothWays(before, after, percentileRises) };
}

export function durationsOf(values: readonly number[], value: number): Durations {
  return { histogram: histogramOf(values.toSorted((a, b) => a - b)), value };
}

export function percentileChangeInterval(
  before: Durations,
  after: Durations,
  percentile: number,
  alpha: number,
): Interval {
  return differenceInterval(
    percentileInterval(before, percentile, alpha),
    percentileInterval(after, percentile, alpha),
  );
}

function ladderOf(a: Histogram, b: Histogram): Ladder {
  const ladder: Ladder = [];
  let [inA, inB] = [0, 0];
  while (inA < a.buckets.length || inB < b.buckets.length) {
    const [nextA = Number.POSITIVE_INFINITY, nextB = Number.POSITIVE_INFINITY] = [a.buckets[inA], b.buckets[inB]];
    ladder.push({
      a: nextA <= nextB ? (a.counts[inA++] ?? 0) : 0,
      b: nextB <= nextA ? (b.counts[inB++] ?? 0) : 0,
    });
  }
  return ladder;
}

/** A t-test on mid-ranks, which is the Mann–Whitney test (Conover and Iman, 1981) with the guards of `meanRises`. */
function ranksRise(ladder: Ladder): number {
  let below = 0;
  const ranks = ladder.map(({ a, b }) => {
    below += a + b;
    return below - (a + b - 1) / 2;
  });
  const ranksOf = (side: 'a' | 'b') =>
    momentsOf(
      ranks,
      ladder.map((step) => step[side]),
    );
  return meanRises(ranksOf('a'), ranksOf('b'));
}

/** Fisher's test on who owns the slowest `share` of all observations. */
function tailGrows(ladder: Ladder, share: number): number {
  const a = { hits: 0, count: sum(ladder.map((step) => step.a)) };
  const b = { hits: 0, count: sum(ladder.map((step) => step.b)) };
  const wanted = Math.max(1, Math.round(share * (a.count + b.count)));
  for (const step of ladder.toReversed()) {
    const taken = a.hits + b.hits;
    // Ties cannot be split, so stop at whichever side of them is nearer.
    if (taken > 0 && taken + (step.a + step.b) / 2 > wanted) break;
    a.hits += step.a;
    b.hits += step.b;
  }
  return fisher(a, b);
}

/** Wilcoxon's signed mid-ranks. Pairs that did not move are left out. */
function signedRanks(differences: number[]): number[] {
  const moved = differences.filter((difference) => difference !== 0).sort((a, b) => Math.abs(a) - Math.abs(b));
  const first = new Map(moved.map((difference, index) => [Math.abs(difference), index + 1] as const).toReversed());
  const last = new Map(moved.map((difference, index) => [Math.abs(difference), index + 1]));
  const rankOf = (size: number): number => ((first.get(size) ?? 0) + (last.get(size) ?? 0)) / 2;
  return moved.map((difference) => Math.sign(difference) * rankOf(Math.abs(difference)));
}

/** Between the order statistics whose ranks bracket the percentile. It is never narrower than a bucket. */
export function percentileInterval(
  { histogram, value }: Durations,
  p: number,
  alpha: number,
): Interval & { value: number } {
  const count = sum(histogram.counts);
  const reach = zAbove(alpha / 2) * Math.sqrt(count * p * (1 - p));
  const bucketAt = (rank: number): number => {
    let seen = 0;
    const index = histogram.counts.findIndex((inBucket) => {
      seen += inBucket;
      return seen >= rank;
    });
    return histogram.buckets.at(index) ?? 0;
  };
  const low = Math.min(value, valueOfBucket(bucketAt(Math.floor(count * p - reach)) - 0.5));
  const topRank = Math.ceil(count * p + reach) + 1;
  const high = Math.max(value, valueOfBucket(bucketAt(topRank) + 0.5));
  // A small sample does not reach the upper rank, so mirror the lower side, on the log scale that durations live on.
  return { value, low, high: topRank > count && low > 0 ? Math.max(high, (value * value) / low) : high };
}
