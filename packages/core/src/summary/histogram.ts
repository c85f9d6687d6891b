import type { Histogram } from './summary.ts';

const GROWTH = 1.01;
/** Everything up to a microsecond, zero included, shares the lowest bucket. */
const SMALLEST_MS = 0.001;

export function bucketOf(value: number): number {
  // Adding 0 turns the -0 that `ceil` can give into the 0 that JSON reads back.
  return Math.ceil(Math.log(Math.max(value, SMALLEST_MS)) / Math.log(GROWTH)) + 0;
}

/** The value in the middle of a bucket, within 0.5% of every value in it. */
export function valueOfBucket(bucket: number): number {
  return GROWTH ** (bucket - 0.5);
}

export function histogramOf(sorted: Iterable<number>): Histogram {
  const histogram: Histogram = { buckets: [], counts: [] };
  let last = -1;
  for (const value of sorted) {
    const bucket = bucketOf(value);
    if (histogram.buckets[last] !== bucket) last = histogram.buckets.push(bucket) - 1;
    histogram.counts[last] = (histogram.counts[last] ?? 0) + 1;
  }
  return histogram;
}

/** Interpolates linearly at index p × (n − 1). */
export function percentileOf(sorted: ArrayLike<number>, p: number): number {
  const position = p * (sorted.length - 1);
  const below = sorted[Math.floor(position)] ?? Number.NaN;
  const above = sorted[Math.ceil(position)] ?? Number.NaN;
  return below + (above - below) * (position - Math.floor(position));
}
