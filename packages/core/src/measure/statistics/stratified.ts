import { rarestArrangement, tTail } from './distributions.ts';
import type { Inference } from './inference.ts';
import { momentsOf } from './means.ts';

/** One unit's value in each run of the two sides, oldest first. */
export interface Stratum {
  before: number[];
  after: number[];
}

/** How many standard errors make a step in earlier runs. A missed fall would be blamed on the next change. */
const STEP = { fall: 2.5, rise: 3.3 };

/**
 * The Cochran–Mantel–Haenszel test of mean scores: if nothing changed, any of a unit's values could have come from
 * any of its runs. Values that are nearly always 1 make the sum lopsided, so its skew is corrected for (Wilson and
 * Hilferty, 1931), and no p-value is below the chance of the rarest arrangement.
 */
export function compareStrata(strata: Stratum[]): { p: Inference['p']; variance: number } {
  let [shift, variance, third, ofChange] = [0, 0, 0, 0];
  const floor = { higher: 1, lower: 1 };
  for (const { before, after } of strata) {
    const all = [...before, ...after];
    const [n, h, r] = [all.length, before.length, after.length];
    const { mean, variance: spread } = momentsOf(all);
    if (spread === 0) continue;
    shift += sumOf(after) - r * mean;
    variance += (spread * h * r) / n;
    ofChange += spread * (1 / h + 1 / r);
    if (n > 2) third += (sumOf(all.map((value) => (value - mean) ** 3)) * r * h * (h - r)) / (n * (n - 1) * (n - 2));
    floor.lower *= chanceOfLowest(all, r);
    floor.higher *= chanceOfLowest(
      all.map((value) => -value),
      r,
    );
  }
  if (variance === 0) return { p: floor, variance: 0 };
  const inflation = Math.max(1, variationBetweenRuns(strata));
  const [z, skew] = [shift / Math.sqrt(variance * inflation), third / variance ** 1.5];
  const p = {
    higher: Math.max(skewedTail(z, skew), floor.higher),
    lower: Math.max(skewedTail(-z, -skew), floor.lower),
  };
  return { p, variance: ofChange * inflation };
}

/** How many of the latest earlier runs are at one level. Those before a step are of another application. */
export function runsSinceStep(strata: Stratum[]): number {
  const { totals, variance } = totalsByRun(strata);
  const steps = totals.slice(1).map((_, index) => {
    const [later, earlier] = [totals.slice(0, index + 1), totals.slice(index + 1)];
    const z =
      (momentsOf(later).mean - momentsOf(earlier).mean) / Math.sqrt(variance * (1 / later.length + 1 / earlier.length));
    return { runs: later.length, size: z < 0 ? -z / STEP.fall : z / STEP.rise };
  });
  return steps.filter(({ size }) => size > 1).sort((a, b) => b.size - a.size)[0]?.runs ?? totals.length;
}

/** How far each earlier run is from the usual, latest first, and the variance that chance alone would give that. */
function totalsByRun(strata: Stratum[]): { totals: number[]; variance: number } {
  const totals: number[] = [];
  let variance = 0;
  for (const { before } of strata) {
    const moments = momentsOf(before);
    variance += moments.variance;
    for (const [age, value] of before.toReversed().entries()) totals[age] = (totals[age] ?? 0) + value - moments.mean;
  }
  return { totals, variance };
}

/** Above 1 when units move together from run to run, as on a provider's bad day. */
function variationBetweenRuns(strata: Stratum[]): number {
  const { totals, variance } = totalsByRun(strata);
  return variance === 0 ? 1 : momentsOf(totals).variance / variance;
}

/** The chance that `count` of the values, taken at random, have the lowest sum there is. */
function chanceOfLowest(values: number[], count: number): number {
  const edge = values.toSorted((a, b) => a - b)[count - 1] ?? 0;
  const [below, tied] = [values.filter((value) => value < edge), values.filter((value) => value === edge)];
  return rarestArrangement(values.length, count) / rarestArrangement(tied.length, count - below.length);
}

function skewedTail(z: number, skew: number): number {
  const corrected = skew < 1e-6 ? z : (6 / skew) * (Math.cbrt(1 + (skew * z) / 2) - 1) + skew / 6;
  return tTail(corrected, NORMAL);
}

/** With this many degrees of freedom, t is the normal distribution. */
const NORMAL = 1e6;

function sumOf(values: number[]): number {
  return values.reduce((sum, value) => sum + value, 0);
}
