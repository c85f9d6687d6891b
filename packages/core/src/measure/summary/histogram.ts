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
  const { buckets, lowest, highest } = bucketsOf(unsorted);
  const counts = countBuckets(buckets, lowest, highest);
  let total = 0;
  const next = counts.map((count) => {
    total += count;
    return total - count;
  });
  const values = scatter(unsorted, buckets, lowest, next);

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

function bucketsOf(values: Float64Array): { buckets: Int32Array; lowest: number; highest: number } {
  const first = bucketOf(values[0] ?? 0);
  const result = { buckets: new Int32Array(values.length), lowest: first, highest: first };
  for (let index = 0; index < values.length; index += 1) {
    const bucket = bucketOf(values[index] as number);
    result.buckets[index] = bucket;
    result.lowest = Math.min(result.lowest, bucket);
    result.highest = Math.max(result.highest, bucket);
  }
  return result;
}

function countBuckets(buckets: Int32Array, lowest: number, highest: number): Uint32Array {
  const counts = new Uint32Array(highest - lowest + 1);
  for (let index = 0; index < buckets.length; index += 1) (counts[(buckets[index] as number) - lowest] as number) += 1;
  return counts;
}

/** Puts each value in the `next` free place of its bucket, which leaves `next` at the buckets' ends. */
function scatter(values: Float64Array, buckets: Int32Array, lowest: number, next: Uint32Array): Float64Array {
  const scattered = new Float64Array(values.length);
  for (let index = 0; index < values.length; index += 1) {
    scattered[(next[(buckets[index] as number) - lowest] as number)++] = values[index] as number;
  }
  return scattered;
}

/** Interpolates linearly at index p × (n − 1). */
export function percentileOf(sorted: ArrayLike<number>, p: number): number {
  const position = p * (sorted.length - 1);
  const below = sorted[Math.floor(position)] ?? Number.NaN;
  const above = sorted[Math.ceil(position)] ?? Number.NaN;
  return below + (above - below) * (position - Math.floor(position));
}
