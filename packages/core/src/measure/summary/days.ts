import type { Metric } from '../metrics/metrics.ts';
import { percentileOf, rankValues } from './histogram.ts';
import { dayOf } from './tag.ts';

/** With fewer calls, a day's figures show chance and not drift. */
const FEWEST_A_DAY = 50;
const DAYS = { fewest: 5, most: 20 };

/** The mean and the percentiles of each of the latest days in UTC, where there are enough to show drift. */
export function metricsByDay(
  values: Float64Array,
  tags: Uint32Array,
  metrics: readonly Metric[],
): Record<string, number[]> {
  const counts = new Map<number, number>();
  for (let start = 0, end = 0; start < values.length; start = end) {
    const day = dayOf(tags[start] as number);
    while (end < values.length && dayOf(tags[end] as number) === day) end += 1;
    counts.set(day, (counts.get(day) ?? 0) + end - start);
  }
  const full = [...counts].filter(([day, count]) => day > 0 && count >= FEWEST_A_DAY).sort(([a], [b]) => a - b);
  if (full.length < DAYS.fewest) return {};

  const days = new Map(full.slice(-DAYS.most).map(([day, count]) => [day, { all: new Float64Array(count), size: 0 }]));
  for (let index = 0; index < values.length; index += 1) {
    const day = days.get(dayOf(tags[index] as number));
    if (day) day.all[day.size++] = values[index] as number;
  }
  const percentiles = metrics.flatMap((metric) => (metric.statistic === 'percentile' ? metric.percentile : []));
  const ranked = [...days.values()].map(({ all }) => rankValues(all, percentiles).values);
  const ofDay = (metric: Metric, day: Float64Array): number =>
    metric.statistic === 'percentile' ? percentileOf(day, metric.percentile) : day.reduce((a, b) => a + b) / day.length;
  return Object.fromEntries(
    metrics
      .filter(({ statistic }) => statistic === 'mean' || statistic === 'percentile')
      .map((metric) => [metric.name, ranked.map((day) => Number(ofDay(metric, day).toPrecision(4)))]),
  );
}
