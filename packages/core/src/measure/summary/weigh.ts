import type { Metric } from '../metrics/metrics.ts';
import { valueOfBucket } from './histogram.ts';
import { statisticOf, tidy } from './scope.ts';
import type { Distribution, Histogram } from './summary.ts';

export type Weighted = [distribution: Distribution, weight: number];

/** Adds distributions up, each value counting `weight` times. The first gives the extremes and the clustering. */
export function weigh(first: Weighted, ...others: Weighted[]): Distribution {
  const parts = [first, ...others];
  const total = (key: 'count' | 'sum' | 'sum_of_squares'): number =>
    parts.reduce((sum, [part, weight]) => sum + part[key] * weight, 0);
  return {
    ...first[0],
    count: total('count'),
    sum: total('sum'),
    sum_of_squares: total('sum_of_squares'),
    ...(first[0].histogram && { histogram: weighHistograms(parts) }),
  };
}

/** A metric where the values themselves are gone. A percentile is then exact to within its bucket. */
export function estimateOf(metric: Metric, distribution: Distribution): number {
  const { histogram, count } = distribution;
  if (metric.statistic !== 'percentile' || !histogram) return tidy(statisticOf(metric, distribution, []));
  let seen = 0;
  const index = histogram.counts.findIndex((inBucket) => {
    seen += inBucket;
    return seen >= metric.percentile * count;
  });
  return tidy(Math.min(distribution.max, Math.max(distribution.min, valueOfBucket(histogram.buckets.at(index) ?? 0))));
}

function weighHistograms(parts: Weighted[]): Histogram {
  const counts = new Map<number, number>();
  for (const [{ histogram }, weight] of parts) {
    for (const [at, bucket] of histogram?.buckets.entries() ?? []) {
      counts.set(bucket, (counts.get(bucket) ?? 0) + (histogram?.counts[at] ?? 0) * weight);
    }
  }
  const filled = [...counts].filter(([, count]) => count > 1e-9).sort(([a], [b]) => a - b);
  return { buckets: filled.map(([bucket]) => bucket), counts: filled.map(([, count]) => count) };
}
