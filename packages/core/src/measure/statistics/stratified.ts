import { chiSquareAbove, rarestArrangement, tAbove, tTail, zAbove } from './distributions.ts';
import type { Inference } from './inference.ts';
import { momentsOf } from './means.ts';

/** One unit's value in each run of the two sides, oldest first. */
export interface Stratum {
  before: number[];
  after: number[];
}

/** For one split, one way. Over all the splits of twenty runs, chance gives a step about once in a hundred histories. */
const STEP_ALPHA = 0.0005;
const VARIATION_ALPHA = 0.005;

/**
 * The Cochran–Mantel–Haenszel test of mean scores: if nothing changed, any of a unit's values could have come from
 * any of its runs. Values that are nearly always 1 make the sum lopsided, so its skew is corrected for (Wilson and
 * Hilferty, 1931), and no p-value is below the chance of the rarest arrangement.
 */
export function compareStrata(
  strata: Stratum[],
  inflation = currentLevelOf(strata).inflation,
): { p: Inference['p']; variance: number } {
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
  const [z, skew] = [shift / Math.sqrt(variance * inflation), third / variance ** 1.5];
  const p = {
    higher: Math.max(skewedTail(z, skew), floor.higher),
    lower: Math.max(skewedTail(-z, -skew), floor.lower),
  };
  return { p, variance: ofChange * inflation };
}

/**
 * How many of the latest earlier runs are at one level, since those before a step are of another application. The
 * `inflation` is above 1 when units move together from run to run, as on a provider's bad day.
 */
export function currentLevelOf(strata: Stratum[]): { runs: number; inflation: number } {
  const { totals, variance, now } = totalsByRun(strata);
  if (variance === 0) return { runs: totals.length, inflation: 1 };
  // The variation comes first, from either side of each split, or a bad day would pass for a step.
  const splitsOf = (series: number[]): { at: number; size: number; inflation: number }[] => {
    const freedom = Math.max(1, series.length - 2);
    return series.slice(1).map((_, index) => {
      const [later, earlier] = [momentsOf(series.slice(0, index + 1)), momentsOf(series.slice(index + 1))];
      const scatter = (later.variance * (later.count - 1) + earlier.variance * (earlier.count - 1)) / variance;
      const inflation = Math.max(1, scatter / freedom);
      const error = Math.sqrt(inflation * variance * (1 / later.count + 1 / earlier.count));
      // Variation beyond chance is known only from these few runs, so a step must then be larger.
      const isVaried = scatter > chiSquareAbove(VARIATION_ALPHA, freedom);
      const least = isVaried ? tAbove(STEP_ALPHA, freedom) : zAbove(STEP_ALPHA);
      return { at: index + 1, size: (later.mean - earlier.mean) / error / least, inflation };
    });
  };
  const [step] = splitsOf(totals)
    .filter(({ size }) => Math.abs(size) > 1)
    .sort((a, b) => Math.abs(b.size) - Math.abs(a.size));
  const runs = step?.at ?? totals.length;
  // A fall that the latest runs only hint at is plain once this run is beside them, and is then not this change's.
  const [fall] = splitsOf([now, ...totals.slice(0, runs)]).sort((a, b) => a.size - b.size);
  if (fall && fall.at > 1 && fall.size < -1) return { runs: fall.at - 1, inflation: fall.inflation };
  return { runs, inflation: step?.inflation ?? Math.max(1, momentsOf(totals).variance / variance) };
}

/** How far each earlier run is from the usual, latest first, the same for this run, and the variance that chance gives. */
function totalsByRun(strata: Stratum[]): { totals: number[]; now: number; variance: number } {
  const totals: number[] = [];
  let [now, variance] = [0, 0];
  for (const { before, after } of strata) {
    const moments = momentsOf(before);
    variance += moments.variance;
    now += momentsOf(after).mean - moments.mean;
    for (const [age, value] of before.toReversed().entries()) totals[age] = (totals[age] ?? 0) + value - moments.mean;
  }
  return { totals, now, variance };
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
