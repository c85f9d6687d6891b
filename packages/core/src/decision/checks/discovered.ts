import { formatPValue } from '../../measure/metrics/format.ts';
import { MACRO_F1, metricOf } from '../../measure/metrics/metrics.ts';
import { designEffect } from '../../measure/statistics/design-effect.ts';
import { binomialTail } from '../../measure/statistics/distributions.ts';
import { holm } from '../../measure/statistics/holm.ts';
import { momentsOfDistribution, oneSampleSpread, tTest } from '../../measure/statistics/means.ts';
import { bucketOf } from '../../measure/summary/histogram.ts';
import { isYesOrNo, requestsOf } from '../../measure/summary/scope.ts';
import type { Scope } from '../../measure/summary/summary.ts';
import { weigh } from '../../measure/summary/weigh.ts';
import { type CheckResult, LEFT_OPEN, WITHIN_NOISE } from '../obligations/outcomes.ts';
import type { CheckedScope } from '../obligations/scopes.ts';
import type { Run } from '../run.ts';
import { alphaOf, roundStatistic } from '../significance.ts';
import { checkLimits } from './limits.ts';

const NAME_IT = 'Record more of its traffic, or name it in the policy to apply the limit exactly.';

/** Among many small groups some always pass a limit by chance, so here a limit must be passed significantly. */
export function checkDiscovered(scopes: CheckedScope[], run: Run): CheckResult[] {
  const { policy } = run;
  const entries = scopes.flatMap(({ scope, requirements }) => {
    const fewest = Math.max(1, requirements.min_sample_size?.value ?? 1);
    const checks = checkLimits(scope, requirements, run);
    // One line says that a group is too small. A line for each of its limits would say no more.
    return (requestsOf(scope) < fewest ? checks.slice(0, 1) : checks).map((check) => {
      const isTestable = check.metric !== 'requests' && (check.samples ?? 0) >= fewest;
      return { check, p: isTestable ? pOfBreach(scope, check) : undefined };
    });
  });
  const tested = entries.filter(({ p }) => p !== undefined);
  const adjusted = holm(tested.map(({ p = 1 }) => p));
  const adjustedOf = new Map(tested.map((entry, index) => [entry, adjusted[index] ?? 1]));

  return entries.map((entry): CheckResult => {
    const { check, p } = entry;
    if (check.status === 'pass') return check;
    if (p === undefined) {
      const hasNextStep = /\. Record /.test(check.message);
      return { ...check, ...LEFT_OPEN, message: hasNextStep ? check.message : `${check.message} ${NAME_IT}` };
    }
    if (!policy.significance || check.outcome === 'unmeasured') return check;
    const adjustedP = adjustedOf.get(entry) ?? 1;
    const isSure = adjustedP <= alphaOf(policy);
    return {
      ...check,
      ...(!isSure && WITHIN_NOISE),
      message: `${check.message.slice(0, -1)}${isSure ? ' (' : ', but that may be noise (adjusted '}${formatPValue(adjustedP)}).${isSure ? '' : ` ${NAME_IT}`}`,
      method: 'one-sample test against the limit',
      p_value: roundStatistic(p),
      adjusted_p_value: roundStatistic(adjustedP),
    };
  });
}

/** The chance of a sample this far past the limit, were the true value just at the limit. */
function pOfBreach(scope: Scope, { metric: name, bound, limit = 0 }: CheckResult): number | undefined {
  const metric = metricOf(name);
  const distribution = scope.measures[metric.measure];
  if (!distribution || metric === MACRO_F1) return undefined;
  const effect = designEffect(distribution);
  const effective = weigh([distribution, 1 / effect]);
  const { histogram } = distribution;
  const [count, sum] = [Math.round(effective.count), Math.round(effective.sum)];
  const isMax = bound === 'max';

  if (metric.statistic === 'percentile' && histogram) {
    const isPast = (bucket: number): boolean => (isMax ? bucket > bucketOf(limit) : bucket < bucketOf(limit));
    const past = histogram.buckets.reduce(
      (total, bucket, at) => total + (isPast(bucket) ? (histogram.counts[at] ?? 0) : 0),
      0,
    );
    return binomialTail(Math.round(past / effect), count, isMax ? 1 - metric.percentile : metric.percentile);
  }
  // A total or a maximum that one group exceeds is exceeded by all traffic too, where it is checked exactly.
  if (metric.statistic !== 'mean') return undefined;
  if (isYesOrNo(distribution) && limit <= 1) {
    return isMax ? binomialTail(sum, count, limit) : binomialTail(count - sum, count, 1 - limit);
  }
  const moments = momentsOfDistribution(effective);
  const excess = isMax ? moments.mean - limit : limit - moments.mean;
  return count < 2 ? 1 : Math.max(tTest(excess, oneSampleSpread(moments)), 0.5 ** count);
}
