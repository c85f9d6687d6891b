import type { Metric } from '../../measure/metrics/metrics.ts';
import { designEffect } from '../../measure/statistics/design-effect.ts';
import { isAllTraffic, isYesOrNo } from '../../measure/summary/scope.ts';
import type { Distribution, Scope } from '../../measure/summary/summary.ts';
import { estimateOf, weigh } from '../../measure/summary/weigh.ts';
import { atMix } from './mix.ts';
import type { Sides } from './sides.ts';

/** One side of an unpaired comparison. */
export interface Sample {
  value: number;
  /** Shrunk to as many independent values as it is worth. */
  effective: Distribution;
  /** How many calls one of those stands for. */
  effect: number;
}

export interface Samples {
  before: Sample;
  after: Sample;
  isRate: boolean;
  /** The baseline was brought to the candidate's mix of routes. */
  isReweighted: boolean;
}

/** Both sides without their outages, at one mix of routes, and with each cluster counted for what it is worth. */
export function samplesToCompare(sides: Sides, scope: Scope, metric: Metric): Samples | undefined {
  const counterpart = sides.counterpart(scope.labels);
  if (!counterpart) return undefined;
  const [was, now] = [sides.steady(counterpart), sides.steady(scope)];
  const [from, to] = [was.measures[metric.measure], now.measures[metric.measure]];
  const [before, after] = [was.metrics[metric.name], now.metrics[metric.name]];
  if (!from || !to || typeof before !== 'number' || typeof after !== 'number') return undefined;

  const mixed = sides.mix && isAllTraffic(scope.labels) ? atMix(from, metric.measure, sides.mix) : undefined;
  const sampleOf = (value: number, values: Distribution, effect: number): Sample => ({
    value,
    effective: effect === 1 ? values : weigh([values, 1 / effect]),
    effect,
  });
  return {
    before: mixed
      ? sampleOf(estimateOf(metric, mixed.weighed), mixed.weighed, mixed.effect * designEffect(from, to))
      : sampleOf(before, from, designEffect(from, to)),
    after: sampleOf(after, to, designEffect(to, from)),
    isRate: isYesOrNo(from) && isYesOrNo(to),
    isReweighted: mixed !== undefined,
  };
}
