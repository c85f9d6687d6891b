import { getOrCreate } from '@llm-gate/core/base';
import {
  addToGroup,
  createGroup,
  type Distribution,
  type Histogram,
  metricsOfMeasure,
  type Observation,
  scopeOf,
  statisticOf,
  tidy,
  valueOfBucket,
} from '@llm-gate/core/measure';
import type { Metrics } from '../api/overview.ts';

/** A summary of some calls that can be added to another, and whose size does not grow with their number. */
export interface Rollup {
  requests: number;
  measures: Record<string, Distribution>;
}

export function rollUp(observations: readonly Observation[]): Rollup {
  const group = createGroup();
  for (const observation of observations) addToGroup(group, observation);
  return { requests: group.requests, measures: scopeOf({}, group).measures };
}

export function sumRollups(rollups: readonly Rollup[]): Rollup {
  const byMeasure = new Map<string, Distribution[]>();
  for (const { measures } of rollups) {
    for (const [name, distribution] of Object.entries(measures))
      getOrCreate(byMeasure, name, () => []).push(distribution);
  }
  return {
    requests: rollups.reduce((total, { requests }) => total + requests, 0),
    measures: Object.fromEntries([...byMeasure].map(([name, parts]) => [name, sumDistributions(parts)])),
  };
}

/** As in a report, except that percentiles are read from the histogram, and so are within 0.5%. */
export function metricsOf({ requests, measures }: Rollup): Metrics {
  const metrics: Metrics = { ...scopeOf({}, createGroup()).metrics, requests };
  for (const [measure, distribution] of Object.entries(measures)) {
    for (const metric of metricsOfMeasure(measure)) {
      metrics[metric.name] = tidy(
        metric.statistic === 'percentile'
          ? estimatePercentile(distribution, metric.percentile)
          : statisticOf(metric, distribution, []),
      );
    }
  }
  return metrics;
}

function sumDistributions(parts: Distribution[]): Distribution {
  const total = parts.reduce((a, b) => ({
    count: a.count + b.count,
    sum: a.sum + b.sum,
    sum_of_squares: a.sum_of_squares + b.sum_of_squares,
    min: Math.min(a.min, b.min),
    max: Math.max(a.max, b.max),
  }));
  const histograms = parts.flatMap(({ histogram }) => histogram ?? []);
  return histograms.length > 1 ? { ...total, histogram: sumHistograms(histograms) } : total;
}

function sumHistograms(histograms: Histogram[]): Histogram {
  const totals = new Map<number, number>();
  for (const { buckets, counts } of histograms) {
    for (const [index, bucket] of buckets.entries())
      totals.set(bucket, (totals.get(bucket) ?? 0) + (counts[index] ?? 0));
  }
  const buckets = [...totals.keys()].sort((a, b) => a - b);
  return { buckets, counts: buckets.map((bucket) => totals.get(bucket) ?? 0) };
}

function estimatePercentile({ count, min, max, histogram }: Distribution, p: number): number {
  const atRank = (rank: number): number => {
    let seen = 0;
    const bucket = histogram?.buckets.find((_, index) => {
      seen += histogram.counts[index] ?? 0;
      return seen > rank;
    });
    return Math.min(max, Math.max(min, valueOfBucket(bucket ?? Number.NaN)));
  };
  const position = p * (count - 1);
  const below = atRank(Math.floor(position));
  return below + (atRank(Math.ceil(position)) - below) * (position % 1);
}
