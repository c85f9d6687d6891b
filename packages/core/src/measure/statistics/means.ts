import type { Distribution } from '../summary/summary.ts';
import { binomialTail, rarestArrangement, tAbove, tTail } from './distributions.ts';
import { bothWays, type Inference, type Interval } from './inference.ts';

export interface Moments {
  count: number;
  mean: number;
  variance: number;
}

interface Spread {
  standardError: number;
  degreesOfFreedom: number;
}

export function momentsOfDistribution({ count, sum, sum_of_squares, min, max }: Distribution): Moments {
  if (min === max) return { count, mean: min, variance: 0 };
  return { count, mean: sum / count, variance: Math.max(0, (sum_of_squares - (sum * sum) / count) / (count - 1)) };
}

/** Each value stands `weights` times in the sample, or once. */
export function momentsOf(values: readonly number[], weights?: readonly number[]): Moments {
  let [count, sum, squares] = [0, 0, 0];
  for (let at = 0; at < values.length; at += 1) {
    count += weights?.[at] ?? 1;
    sum += (values[at] as number) * (weights?.[at] ?? 1);
  }
  const mean = sum / count;
  for (let at = 0; at < values.length; at += 1) squares += ((values[at] as number) - mean) ** 2 * (weights?.[at] ?? 1);
  const variance = count > 1 ? squares / (count - 1) : 0;
  // What is left of a constant sample after rounding is not a spread.
  return { count, mean, variance: variance > mean * mean * 1e-24 ? variance : 0 };
}

export function welchSpread(a: Moments, b: Moments): Spread {
  const [ofA, ofB] = [a.variance / a.count, b.variance / b.count];
  return {
    standardError: Math.sqrt(ofA + ofB),
    degreesOfFreedom: (ofA + ofB) ** 2 / (ofA ** 2 / (a.count - 1) + ofB ** 2 / (b.count - 1)),
  };
}

export function pooledSpread(a: Moments, b: Moments): Spread {
  const degreesOfFreedom = a.count + b.count - 2;
  const variance = ((a.count - 1) * a.variance + (b.count - 1) * b.variance) / degreesOfFreedom;
  return { standardError: Math.sqrt(variance * (1 / a.count + 1 / b.count)), degreesOfFreedom };
}

/** The one-sided p-value of a rise by `change`. */
export function tTest(change: number, { standardError, degreesOfFreedom }: Spread): number {
  if (standardError === 0) return change > 0 ? 0 : 1;
  return tTail(change / standardError, degreesOfFreedom);
}

/**
 * Welch's test that `b` has the higher mean, with two guards. A small sample of skewed values often misses their
 * tail and so understates its own variance: Student's pooled test must agree. And no sample can say more than its
 * rarest arrangement, which is all that constant samples say.
 */
export function meanRises(a: Moments, b: Moments): number {
  const change = b.mean - a.mean;
  const floor = rarestArrangement(a.count + b.count, b.count);
  return Math.max(tTest(change, welchSpread(a, b)), tTest(change, pooledSpread(a, b)), floor);
}

/** The paired t-test that `differences` are above 0, bounded by the chance that all of them have one sign. */
export function differencesRise(differences: readonly number[]): number {
  if (differences.length === 0) return 1;
  const moments = momentsOf(differences);
  const floor = 0.5 ** differences.filter((difference) => difference !== 0).length;
  return Math.max(tTest(moments.mean, oneSampleSpread(moments)), floor);
}

/** Neither a cache nor a provider's slow day makes most values this many times as large. */
const LEAP = 10;

/**
 * The p-value of most pairs rising tenfold or more. Even values that vary as widely as waiting times do (exponentially)
 * rise k-fold in only one pair of k + 1, which for k = 1 is the sign test.
 */
export function chanceOfLeaps(before: readonly number[], after: readonly number[]): number {
  const leaps = before.flatMap((from, at) =>
    from > 0 && (after[at] ?? 0) >= LEAP * from ? (after[at] ?? 0) / from : [],
  );
  if (leaps.length < 2 || leaps.length <= before.length / 2) return 1;
  return binomialTail(leaps.length, before.length, 1 / (1 + leaps.reduce((a, b) => Math.min(a, b))));
}

export function oneSampleSpread({ count, variance }: Moments): Spread {
  return { standardError: Math.sqrt(variance / count), degreesOfFreedom: count - 1 };
}

export function compareMeans(before: Moments, after: Moments, alpha: number): Inference {
  const spread = welchSpread(before, after);
  const fallback = unseenSpread(Math.max(before.mean, after.mean), Math.min(before.count, after.count));
  return {
    method: "Welch's t-test",
    p: bothWays(before, after, meanRises),
    interval: tInterval(after.mean - before.mean, spread.standardError > 0 ? spread : fallback, alpha),
  };
}

/** `size` is that of the values themselves. */
export function comparePairedMeans(differences: readonly number[], size: number, alpha: number): Inference {
  const moments = momentsOf(differences);
  const spread = moments.variance > 0 ? oneSampleSpread(moments) : unseenSpread(size, moments.count);
  return {
    method: 'paired t-test',
    p: { higher: differencesRise(differences), lower: differencesRise(differences.map((value) => -value)) },
    interval: tInterval(moments.mean, spread, alpha),
  };
}

/** A constant sample is not certainty: allow for one more value that is off by the whole size. */
function unseenSpread(size: number, count: number): Spread {
  return { standardError: (size || 1) / count, degreesOfFreedom: count - 1 };
}

function tInterval(change: number, { standardError, degreesOfFreedom }: Spread, alpha: number): Interval {
  const margin = tAbove(alpha / 2, degreesOfFreedom) * standardError;
  return { low: change - margin, high: change + margin };
}
