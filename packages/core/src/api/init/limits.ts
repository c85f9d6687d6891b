import { type Metric, metricOf } from '../../measure/metrics/metrics.ts';
import { zAbove } from '../../measure/statistics/distributions.ts';
import { momentsOfDistribution } from '../../measure/statistics/means.ts';
import { wilson } from '../../measure/statistics/rates.ts';
import { isYesOrNo, tidy } from '../../measure/summary/scope.ts';
import type { Distribution, Scope } from '../../measure/summary/summary.ts';
import { logSpreadOf, percentileError } from './spread.ts';

export interface FittedLimit {
  metric: Metric;
  value: number;
  /** What the traffic has now. */
  actual: number;
}

/** Limits apply exactly, with no test for noise, so they must stand this far out in the tail of a second sample. */
const CHANCE = 0.001;
/** Room for what a larger sample would not show either: a provider's slow day, or a shift in what people ask. */
const HEADROOM = { latency: 1.3, cost: 1.2, score: 0.05 };
const LOWEST_ERROR_LIMIT = 0.01;
const ROUND_NUMBERS = [1, 1.2, 1.5, 2, 2.5, 3, 4, 5, 6, 8, 10];

/** A limit that this traffic meets, and that a fresh sample of the same traffic will too. */
export function fitLimit(scope: Scope, name: string): FittedLimit {
  const metric = metricOf(name);
  const [actual, distribution] = [scope.metrics[name], scope.measures[metric.measure]];
  if (typeof actual !== 'number' || !distribution) throw new Error(`${name} was not measured`);
  return { metric, actual, value: limitOf(metric, actual, distribution) };
}

function limitOf(metric: Metric, actual: number, distribution: Distribution): number {
  const { count, sum: hits } = distribution;
  // Both this sample and the next are off by chance.
  const errors = zAbove(CHANCE) * Math.SQRT2;
  if (metric.statistic === 'percentile') {
    const error = percentileError(logSpreadOf(distribution), count, metric.percentile);
    return roundUp(actual * Math.max(HEADROOM.latency, Math.exp(errors * error)));
  }
  const margin = errors * Math.sqrt(momentsOfDistribution(distribution).variance / count);
  if (metric.unit === 'share') {
    return Math.min(1, roundUp(Math.max(LOWEST_ERROR_LIMIT, actual + margin, wilson({ hits, count }, CHANCE).high)));
  }
  if (metric.worse === 'higher') return roundUp(Math.max(actual * HEADROOM.cost, actual + margin));
  const lowest = isYesOrNo(distribution) ? wilson({ hits, count }, CHANCE).low : 1;
  return Math.max(0, Math.floor(100 * Math.min(lowest, actual - Math.max(HEADROOM.score, margin)))) / 100;
}

function roundUp(value: number): number {
  if (value <= 0) return 0;
  const magnitude = 10 ** Math.floor(Math.log10(value));
  return tidy(magnitude * (ROUND_NUMBERS.find((round) => tidy(magnitude * round) >= value) ?? 10));
}
