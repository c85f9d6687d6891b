import { GateError } from '../../base/errors.ts';
import { type Metric, metricOf } from '../../measure/metrics/metrics.ts';
import { designEffect } from '../../measure/statistics/design-effect.ts';
import { zAbove } from '../../measure/statistics/distributions.ts';
import { momentsOfDistribution } from '../../measure/statistics/means.ts';
import { percentileInterval } from '../../measure/statistics/percentiles.ts';
import { wilson } from '../../measure/statistics/rates.ts';
import { findScope, isYesOrNo, tidy } from '../../measure/summary/scope.ts';
import type { Distribution, Scope, Summary } from '../../measure/summary/summary.ts';
import { logSpreadOf, percentileError } from './spread.ts';

export interface FittedLimit {
  metric: Metric;
  value: number;
  /** What the traffic has now. */
  actual: number;
  severity?: 'warn';
}

/** Limits apply exactly, with no test for noise, so they must stand this far out in the tail of a second sample. */
const CHANCE = 0.001;
/** Room for what a larger sample would not show either: a provider's slow day, or a shift in what people ask. */
const HEADROOM = { latency: 1.5, cost: 1.3, score: 0.05 };
/** A call this many `times` the mean shows a heavy tail, so there is room for one that costs as much as many `calls`. */
const HEAVY_TAIL = { times: 8, calls: 2000 };
/** With fewer, the ranks around a p95 reach the slowest call. */
const FEWEST_FOR_RANKS = 150;
const LOWEST_ERROR_LIMIT = 0.01;
const ROUND_NUMBERS = [1, 1.2, 1.5, 2, 2.5, 3, 4, 5, 6, 8, 10];

/** All traffic, and the routes that get limits too. */
interface Traffic {
  all: Scope;
  routes: Scope[];
}

/** A limit that this traffic meets, and that a fresh sample of the same traffic will too. */
export function fitLimit(scope: Scope, name: string, traffic: Traffic): FittedLimit {
  const metric = metricOf(name);
  const [actual, distribution] = [scope.metrics[name], scope.measures[metric.measure]];
  if (typeof actual !== 'number' || !distribution) throw new Error(`${name} was not measured`);
  return { metric, actual, value: limitOf(metric, actual, distribution, traffic) };
}

/** A floor on a suite's pass rate that holds even if every case is as flaky as that rate allows. */
export function fitFloor(report: Summary): FittedLimit {
  const all = findScope(report, {});
  if (typeof all?.metrics.pass_rate !== 'number')
    throw new GateError(
      'The report has no pass rate to fit a floor to. Give the report of a suite that has evaluators.',
    );
  return fitLimit(all, 'pass_rate', { all, routes: [] });
}

function limitOf(metric: Metric, actual: number, distribution: Distribution, { all, routes }: Traffic): number {
  const overall = all.measures[metric.measure] ?? distribution;
  // One route's few sessions may not show what all of them do.
  const count =
    distribution.count /
    Math.max(
      designEffect(distribution),
      Math.min(designEffect(overall), distribution.count / (distribution.clusters?.groups ?? distribution.count)),
    );
  const chance = CHANCE / Math.max(1, routes.length / 5);
  // Both this sample and the next are off by chance.
  const errors = zAbove(chance) * Math.SQRT2;
  if (metric.statistic === 'percentile' && distribution.histogram) {
    const error = percentileError(logSpreadOf(distribution), count, metric.percentile);
    // The ranks around the percentile show a slow minority, which a log-normal curve would miss.
    const { high } = percentileInterval({ histogram: distribution.histogram, value: actual }, metric.percentile, 0.05);
    const room = Math.hypot(Math.log(HEADROOM.latency), errors * error);
    return roundUp(Math.max(actual * Math.exp(room), count >= FEWEST_FOR_RANKS ? high * HEADROOM.latency : 0));
  }
  const margin = errors * Math.sqrt(momentsOfDistribution(distribution).variance / count);
  if (metric.measure === 'error') {
    const rate = Math.max(actual, overall.sum / overall.count);
    return Math.min(
      1,
      roundUp(Math.max(LOWEST_ERROR_LIMIT, actual + margin, wilson({ hits: rate * count, count }, chance).high)),
    );
  }
  if (metric.worse === 'higher') {
    const parts = (routes.length > 0 ? routes : [all]).flatMap(({ measures }) => measures[metric.measure] ?? []);
    const isHeavy = parts.some(({ max, sum, count }) => max > (HEAVY_TAIL.times * sum) / count);
    const forTail = isHeavy ? actual * Math.min(HEAVY_TAIL.times, HEAVY_TAIL.calls / distribution.count) : 0;
    return roundUp(actual + Math.max(forTail, Math.hypot(actual * (HEADROOM.cost - 1), margin)));
  }
  const lowest = isYesOrNo(distribution) ? wilson({ hits: actual * count, count }, chance).low : 1;
  return Math.max(0, Math.floor(100 * Math.min(lowest, actual - Math.max(HEADROOM.score, margin)))) / 100;
}

function roundUp(value: number): number {
  if (value <= 0) return 0;
  const magnitude = 10 ** Math.floor(Math.log10(value));
  return tidy(magnitude * (ROUND_NUMBERS.find((round) => tidy(magnitude * round) >= value) ?? 10));
}
