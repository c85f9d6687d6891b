import logChoose from '@stdlib/math-base-special-binomcoefln';
import binomialCdf from '@stdlib/stats-base-dists-binomial-cdf';
import hypergeometricPmf from '@stdlib/stats-base-dists-hypergeometric-pmf';
import normalQuantile from '@stdlib/stats-base-dists-normal-quantile';
import tCdf from '@stdlib/stats-base-dists-t-cdf';
import tQuantile from '@stdlib/stats-base-dists-t-quantile';

// Upper tails are taken as the lower tail of the mirrored variable, since 1 − cdf loses small probabilities.

/** P(T ≥ t) */
export function tTail(t: number, degreesOfFreedom: number): number {
  return tCdf(-t, degreesOfFreedom);
}

/** P(X ≥ k) in `n` trials. */
export function binomialTail(k: number, n: number, p: number): number {
  return k <= 0 ? 1 : binomialCdf(n - k, n, 1 - p);
}

/** P(X ≥ k) for the marked items among `drawn`, taken from `total` of which `marked` are marked. */
export function hypergeometricTail(k: number, total: number, marked: number, drawn: number): number {
  if (k <= Math.max(0, drawn + marked - total)) return 1;
  // Terms only shrink beyond the mean, so the sum can stop early there. Below it, the other tail is the short one.
  if (k * total <= drawn * marked) return 1 - hypergeometricTail(drawn - k + 1, total, total - marked, drawn);
  let sum = 0;
  for (let x = k; x <= Math.min(marked, drawn); x += 1) {
    const term = hypergeometricPmf(x, total, marked, drawn);
    sum += term;
    if (term <= sum * Number.EPSILON) break;
  }
  return Math.min(1, sum);
}

/** The chance that `k` given items of `n` are the `k` largest. */
export function rarestArrangement(n: number, k: number): number {
  return Math.exp(-logChoose(Math.round(n), Math.round(k)));
}

/** The z that leaves `tail` above it. */
export function zAbove(tail: number): number {
  return -normalQuantile(tail, 0, 1);
}

/** The t that leaves `tail` above it. */
export function tAbove(tail: number, degreesOfFreedom: number): number {
  return -tQuantile(tail, degreesOfFreedom);
}

/** The χ² that leaves `tail` above it, by Wilson and Hilferty's approximation. */
export function chiSquareAbove(tail: number, degreesOfFreedom: number): number {
  const variance = 2 / (9 * degreesOfFreedom);
  return degreesOfFreedom * (1 - variance + zAbove(tail) * Math.sqrt(variance)) ** 3;
}
