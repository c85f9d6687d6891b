import type { Histogram } from './summary.ts';

const GROWTH = 1.01;
const LOG_GROWTH = Math.log(GROWTH);
/** Everything up to a microsecond, zero included, shares the lowest bucket. */
const SMALLEST_MS = 0.001;

export function bucketOf(value: number): number {
  // Adding 0 turns the -0 that `ceil` can give into the 0 that JSON reads back.
  return Math.ceil(Math.log(Math.max(value, SMALLEST_MS)) / LOG_GROWTH) + 0;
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

/**
 * The histogram of unsorted values, and a copy of them in which those next to each percentile are where sorting would
 * put them. Only their buckets are sorted, which takes a fraction of the time for a million values.
 */
export function rankValues(
  unsorted: Float64Array,
  percentiles: number[],
): { histogram: Histogram; values: Float64Array } {
  const buckets = new Int32Array(unsorted.length);
  let [lowest, highest] = [Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY];
  for (let index = 0; index < unsorted.length; index += 1) {
    const bucket = bucketOf(unsorted[index] as number);
    buckets[index] = bucket;
    lowest = Math.min(lowest, bucket);
    highest = Math.max(highest, bucket);
  }
  const counts = new Uint32Array(Math.max(0, highest - lowest + 1));
  for (let index = 0; index < buckets.length; index += 1) (counts[(buckets[index] as number) - lowest] as number) += 1;

  let total = 0;
  const next = counts.map((count) => {
    total += count;
    return total - count;
  });
  const values = new Float64Array(unsorted.length);
  for (let index = 0; index < buckets.length; index += 1) {
    values[(next[(buckets[index] as number) - lowest] as number)++] = unsorted[index] as number;
  }

  const positions = percentiles.map((p) => p * (values.length - 1));
  const histogram: Histogram = { buckets: [], counts: [] };
  for (const [offset, count] of counts.entries()) {
    if (count === 0) continue;
    histogram.buckets.push(lowest + offset);
    histogram.counts.push(count);
    const end = next[offset] as number;
    if (positions.some((at) => at > end - count - 1 && at < end)) values.subarray(end - count, end).sort();
  }
  return { histogram, values };
}

/** Interpolates linearly at index p × (n − 1). */
export function percentileOf(sorted: ArrayLike<number>, p: number): number {
  const position = p * (sorted.length - 1);
  const below = sorted[Math.floor(position)] ?? Number.NaN;
  const above = sorted[Math.ceil(position)] ?? Number.NaN;
  return below + (above - below) * (position - Math.floor(position));
}
