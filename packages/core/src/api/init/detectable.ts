import { plural } from '../../base/text/words.ts';
import { formatChange } from '../../measure/metrics/format.ts';
import { type Metric, metricOf } from '../../measure/metrics/metrics.ts';
import { designEffect } from '../../measure/statistics/design-effect.ts';
import { zAbove } from '../../measure/statistics/distributions.ts';
import { momentsOfDistribution } from '../../measure/statistics/means.ts';
import { describeLabels, isYesOrNo, requestsOf, samplesOf } from '../../measure/summary/scope.ts';
import type { Distribution, Scope } from '../../measure/summary/summary.ts';
import type { Tolerance } from '../../policy/policy.ts';
import { FAR_SLOWER, type FittedPolicy } from './fit.ts';
import { logSpreadOf, percentileError } from './spread.ts';

const POWER = 0.8;
/** The gate's test of a percentile is three tests, which share its level. */
const PERCENTILE_TESTS = 3;
/** With fewer, even samples that do not overlap can fall short of significance. */
const FEWEST_SAMPLES = 8;

/** Says, for all traffic and each named route, how large a regression its samples can show. */
export function describeDetectable(policy: FittedPolicy): string[] {
  const rows = [policy.global, ...policy.routes].map(({ scope }) => {
    const sizes = policy.tolerances.flatMap((tolerance) => {
      const metric = metricOf(tolerance.metric);
      const actual = scope.metrics[metric.name];
      if (typeof actual !== 'number' || tolerance === FAR_SLOWER) return [];
      const change = detectableChange(policy, scope, tolerance);
      return `${metric.label} ${change === undefined ? 'none' : formatChange(change, actual, metric.unit)}`;
    });
    return `  ${describeLabels(scope.labels)} (${plural(requestsOf(scope), 'request')}): ${sizes.join(', ')}`;
  });
  return [
    'With this many samples in each run, the smallest regression that is caught 4 times in 5 is about:',
    ...rows,
    'Four times the samples show roughly half the size, down to the tolerance.',
  ];
}

/**
 * The change, in the metric's own unit, that is both past the tolerance and significant in 4 runs of 5, by the normal
 * approximation. `undefined` when no change could be.
 */
export function detectableChange(policy: FittedPolicy, scope: Scope, tolerance: Tolerance): number | undefined {
  const metric = metricOf(tolerance.metric);
  const [actual, distribution] = [scope.metrics[metric.name], scope.measures[metric.measure]];
  if (typeof actual !== 'number' || !distribution || distribution.count < FEWEST_SAMPLES) return undefined;

  // Holm's correction holds a lone regression to the level shared among all checks.
  const checks = policy.compared.flatMap((one) =>
    policy.tolerances.filter(({ metric }) => samplesOf(one, metricOf(metric)) > 0),
  );
  const level = (1 - policy.confidence) / checks.length;
  const allowed = tolerance.relative ? tolerance.amount * actual : tolerance.amount;
  const size = sizeOf(metric, distribution, { actual, allowed, level });
  if (metric.worse === 'lower') return size <= actual ? -size : undefined;
  return metric.unit === 'share' && actual + size >= 1 ? undefined : size;
}

interface Test {
  actual: number;
  allowed: number;
  level: number;
}

function sizeOf(metric: Metric, distribution: Distribution, { actual, allowed, level }: Test): number {
  const count = distribution.count / designEffect(distribution);
  const zPower = zAbove(1 - POWER);
  if (metric.statistic === 'percentile') {
    const spread = logSpreadOf(distribution);
    const significant = (zAbove(level / PERCENTILE_TESTS) + zPower) * spread * Math.sqrt(2 / count);
    const pastTolerance =
      Math.log1p(allowed / (actual || 1)) + zPower * Math.SQRT2 * percentileError(spread, count, metric.percentile);
    return actual * Math.expm1(Math.max(significant, pastTolerance));
  }
  const zSignificant = zAbove(level) + zPower;
  const error = Math.sqrt((2 * momentsOfDistribution(distribution).variance) / count);
  const pastTolerance = allowed + zPower * error;
  if (metric.unit === 'usd' || !isYesOrNo(distribution)) {
    // A more expensive call also varies more, which to first order widens the error by half the rise.
    const growth = metric.unit === 'usd' && actual > 0 ? 1 + (zSignificant * error) / actual / 2 : 1;
    return Math.max(pastTolerance, zSignificant * error * growth);
  }
  // On the arcsine scale a rate's error does not depend on the rate. An exact test needs about one more hit.
  const bad = metric.worse === 'higher' ? actual : 1 - actual;
  const angle = Math.asin(Math.sqrt(Math.max(bad, 0.5 / count))) + zSignificant / Math.sqrt(2 * count);
  return angle >= Math.PI / 2
    ? Number.POSITIVE_INFINITY
    : Math.max(pastTolerance, Math.sin(angle) ** 2 - bad + 1 / count);
}
