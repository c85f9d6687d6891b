// Durations are taken to be log-normal, which is near enough for a first policy.
import { zAbove } from '../../measure/statistics/distributions.ts';
import { momentsOf } from '../../measure/statistics/means.ts';
import { valueOfBucket } from '../../measure/summary/histogram.ts';
import type { Distribution } from '../../measure/summary/summary.ts';

/** The standard deviation of the durations' logarithms. Those under a millisecond would swamp it, and count as one. */
export function logSpreadOf({ histogram }: Distribution): number {
  if (!histogram) return 0;
  const logarithms = histogram.buckets.map((bucket) => Math.log(Math.max(1, valueOfBucket(bucket))));
  return Math.sqrt(momentsOf(logarithms, histogram.counts).variance);
}

/** The standard error of a percentile's logarithm: √(p(1 − p)/n) over the density there. */
export function percentileError(logSpread: number, count: number, percentile: number): number {
  const density = Math.exp(-(zAbove(percentile) ** 2) / 2) / Math.sqrt(2 * Math.PI);
  return (logSpread * Math.sqrt((percentile * (1 - percentile)) / count)) / density;
}
