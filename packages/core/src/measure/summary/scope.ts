import { sortedEntries } from '../../base/maps.ts';
import { compareText } from '../../base/text/words.ts';
import { MEASURES } from '../metrics/measures.ts';
import { MACRO_F1, type Metric, metricsOfMeasure } from '../metrics/metrics.ts';
import type { Labels } from '../observation.ts';
import { sumsOf } from './accumulator.ts';
import { clusteringOf, clusteringOfDurations } from './clusters.ts';
import { classesOf, macroF1 } from './confusion.ts';
import { metricsByDay } from './days.ts';
import type { Group } from './group.ts';
import { percentileOf, rankValues } from './histogram.ts';
import { stretchesOf } from './stretches.ts';
import type { Distribution, Scope, Summary } from './summary.ts';

/** Their metrics are in every scope, as `null` if need be. The others appear where they were measured. */
const ALWAYS_REPORTED = [
  'error',
  'success',
  'latency_ms',
  'cost_usd',
  'input_tokens',
  'output_tokens',
  'quality',
  'passed',
];

const ERROR_TYPES_KEPT = 5;
const TAIL = 0.9;

/** Drops the noise of binary fractions, so that a mean of equal values equals them. */
export function tidy(value: number): number {
  return toDigits(value, 13);
}

/** Rounds to so many significant digits. Most values are small counts, which need no detour through text. */
export function toDigits(value: number, digits: number): number {
  return Number.isInteger(value) && Math.abs(value) < 10 ** digits ? value || 0 : Number(value.toPrecision(digits));
}

export function scopeOf(labels: Labels, group: Group): Scope {
  const scope: Scope = { labels, metrics: { requests: group.requests }, measures: {} };
  const reported = Object.keys(MEASURES).filter((name) => ALWAYS_REPORTED.includes(name) || group.measures.has(name));
  for (const measure of new Set([...reported, ...[...group.measures.keys()].sort()])) {
    const accumulator = group.measures.get(measure);
    const metrics = metricsOfMeasure(measure);
    const percentiles = metrics.flatMap((metric) => (metric.statistic === 'percentile' ? metric.percentile : []));
    const ranked = accumulator?.values && rankValues(accumulator.values.subarray(0, accumulator.count), percentiles);
    const distribution: Distribution | undefined = accumulator && {
      count: accumulator.count,
      ...sumsOf(accumulator),
      min: accumulator.min,
      max: accumulator.max,
      ...(ranked && { histogram: ranked.histogram }),
    };
    if (accumulator && distribution) {
      scope.measures[measure] = distribution;
      const { slots, tags } = accumulator;
      const values = accumulator.values?.subarray(0, accumulator.count);
      const clusters =
        slots &&
        (values && tags && ranked
          ? clusteringOfDurations(values, tags, percentileOf(ranked.values, TAIL))
          : clusteringOf(slots, distribution));
      if (clusters) distribution.clusters = clusters;
      const stretches = accumulator.times && stretchesOf(accumulator.times);
      if (stretches) distribution.stretches = stretches;
      const days = values && tags ? metricsByDay(values, tags, metrics) : {};
      if (Object.keys(days).length > 0) scope.days = { ...scope.days, ...days };
    }
    for (const metric of metrics) {
      scope.metrics[metric.name] = distribution ? tidy(statisticOf(metric, distribution, ranked?.values ?? [])) : null;
    }
  }
  const classes = classesOf(scope);
  if (classes.length > 0) scope.metrics[MACRO_F1.name] = tidy(macroF1(classes));
  if (group.errorTypes?.size) {
    scope.error_types = sortedEntries(group.errorTypes)
      .map(([type, count]) => ({ type, count }))
      .sort((a, b) => b.count - a.count)
      .slice(0, ERROR_TYPES_KEPT);
  }
  return scope;
}

export function statisticOf(metric: Metric, distribution: Distribution, sorted: ArrayLike<number>): number {
  if (metric.statistic === 'percentile') return percentileOf(sorted, metric.percentile);
  return metric.statistic === 'mean' ? distribution.sum / distribution.count : distribution[metric.statistic];
}

/** Between 0 and 1, only those two are their own squares. */
export function isYesOrNo({ min, max, sum, sum_of_squares }: Distribution): boolean {
  return min >= 0 && max <= 1 && sum === sum_of_squares;
}

export function requestsOf(scope: Scope): number {
  return scope.metrics.requests ?? 0;
}

/** How many of the scope's observations have the metric. */
export function samplesOf(scope: Scope, metric: Metric): number {
  return metric.statistic === 'count' ? requestsOf(scope) : (scope.measures[metric.measure]?.count ?? 0);
}

export function labelsKey(labels: Labels): string {
  return JSON.stringify(Object.entries(labels).sort(([a], [b]) => compareText(a, b)));
}

export function isAllTraffic(labels: Labels): boolean {
  return Object.keys(labels).length === 0;
}

export function findScope({ scopes }: Pick<Summary, 'scopes'>, labels: Labels): Scope | undefined {
  const key = labelsKey(labels);
  return scopes.find((scope) => labelsKey(scope.labels) === key);
}

/** "all traffic", "/chat" or "tenant acme" */
export function describeLabels(labels: Labels): string {
  const parts = Object.entries(labels).map(([field, value]) => (field === 'route' ? value : `${field} ${value}`));
  return parts.join(', ') || 'all traffic';
}
