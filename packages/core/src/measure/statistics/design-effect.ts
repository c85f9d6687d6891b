import type { Distribution } from '../summary/summary.ts';
import { tAbove, zAbove } from './distributions.ts';

/** About the level at which one check among a run's many is decided. */
const LEVEL = 0.005;

/**
 * What to divide the sample size by (Rao and Scott, 1992), allowing for an estimate from few clusters (Korn and
 * Graubard, 1998). A side that recorded no clusters is taken to be like the `other`.
 */
export function designEffect({ count, clusters: own }: Distribution, other?: Distribution): number {
  const clusters = own ?? other?.clusters;
  if (!clusters) return 1;
  const doubt = (tAbove(LEVEL, 2 * (clusters.groups - 1)) / zAbove(LEVEL)) ** 2;
  // At worst, each cluster is one sample.
  return Math.max(1, Math.min(clusters.design_effect * doubt, count / clusters.groups));
}
