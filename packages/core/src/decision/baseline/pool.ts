import type { Metric } from '../../measure/metrics/metrics.ts';
import { compareWithHistory, type Drift } from '../../measure/statistics/drift.ts';
import { bothWays, type Inference } from '../../measure/statistics/inference.ts';
import { type Moments, meanRises, momentsOfDistribution } from '../../measure/statistics/means.ts';
import { meanOf, poolRuns } from '../../measure/statistics/pooling.ts';
import { fisher } from '../../measure/statistics/rates.ts';
import type { Scope } from '../../measure/summary/summary.ts';
import type { Samples } from './samples.ts';

/** A step in the latest run can be too small to see. So the history only confirms what the baseline alone suggests. */
const SUGGESTED = 0.05;

/** What earlier runs add to the test of a mean or a rate: a larger baseline, or the spread that a change must exceed. */
export function consultHistory(
  scope: Scope,
  metric: Metric,
  { before, after, isRate }: Samples,
  alone: Inference['p'],
): { pooled?: { runs: number; p: Inference['p'] }; drift?: Drift } {
  const counts = scope.history_samples?.[metric.name] ?? [];
  const means = scope.history?.[metric.name]?.slice(-counts.length) ?? [];
  if (counts.length < 2 || means.length !== counts.length) return {};
  const runs = means.map((mean, at) => ({ mean, count: (counts[at] ?? 0) / before.effect }));
  const [was, now] = [momentsOfDistribution(before.effective), momentsOfDistribution(after.effective)];
  const usual = meanOf(runs).mean;
  // A dearer call also varies more, so amounts are compared as ratios.
  const isAmount = !isRate && metric.worse === 'higher' && Math.min(was.mean, now.mean, ...means) > 0;
  const variance = isRate ? usual * (1 - usual) : was.variance * (isAmount ? (usual / was.mean) ** 2 : 1);

  const pool = poolRuns(runs, variance);
  if (!pool) {
    // Half an error keeps a rate of zero on the scale of logarithms.
    const lift = isRate ? 0.5 / was.count : 0;
    return {
      drift: compareWithHistory(
        means.map((mean) => mean + lift),
        now.mean + lift,
      ),
    };
  }
  if (pool.runs < 2) return {};
  const scaled = ({ mean, variance }: Moments, level: number, count: number): Moments => ({
    count: Math.max(2, count / pool.inflation),
    ...(isAmount ? { mean: Math.log(level), variance: variance / mean ** 2 } : { mean: level, variance }),
  });
  const p = bothWays(scaled(was, pool.mean, pool.count), scaled(now, now.mean, now.count), (a, b) =>
    isRate
      ? fisher({ hits: a.mean * a.count, count: a.count }, { hits: b.mean * b.count, count: b.count })
      : meanRises(a, b),
  );
  const confirm = (way: keyof Inference['p']): number =>
    alone[way] > SUGGESTED ? Math.max(alone[way], p[way]) : p[way];
  return { pooled: { runs: pool.runs, p: { higher: confirm('higher'), lower: confirm('lower') } } };
}
