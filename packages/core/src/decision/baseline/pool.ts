import type { Metric } from '../../measure/metrics/metrics.ts';
import { designEffect } from '../../measure/statistics/design-effect.ts';
import { compareWithHistory, compareWithMoves, type Drift, driftOf } from '../../measure/statistics/drift.ts';
import { bothWays, type Inference } from '../../measure/statistics/inference.ts';
import { type Moments, meanRises, momentsOf, momentsOfDistribution } from '../../measure/statistics/means.ts';
import { excessOf, isTrending, meanOf, poolRuns, type Series } from '../../measure/statistics/pooling.ts';
import { fisher } from '../../measure/statistics/rates.ts';
import { findScope, isYesOrNo } from '../../measure/summary/scope.ts';
import type { Scope } from '../../measure/summary/summary.ts';
import type { Samples } from './samples.ts';
import type { Sides } from './sides.ts';

/**
 * A step in the latest run, or slow drift, can be too small to see. So the history only confirms what the baseline
 * alone suggests, and the moves between runs do too.
 */
const SUGGESTED = 0.05;

/** What earlier runs add to the test of a mean or a rate: a larger baseline, or the spread that a change must exceed. */
export function consultHistory(
  sides: Sides,
  scope: Scope,
  metric: Metric,
  { before, after, isRate }: Samples,
  alone: Inference['p'],
  within = 0,
): { pooled?: { runs: number; p: Inference['p'] }; drift?: Drift } {
  const series = seriesOf(sides, scope, metric, before.effect);
  if (!series) return {};
  const [was, now] = [momentsOfDistribution(before.effective), momentsOfDistribution(after.effective)];
  // Drift that one route's few calls leave in doubt is plain in all traffic.
  const overall = seriesOf(sides, findScope(sides.after, {}) ?? scope, metric);
  if (excessOf(series) > 1 || (overall && excessOf(overall) > 1)) {
    // Half an error keeps a rate of zero on the scale of logarithms.
    const lift = isRate ? 0.5 / was.count : 0;
    const [means, value] = [series.runs.map(({ mean }) => mean + lift), now.mean + lift];
    return { drift: isTrending(means) ? compareWithMoves(means, value, within) : compareWithHistory(means, value) };
  }

  const pool = poolRuns(series);
  if (pool.runs < 2) return {};
  const isAmount = !isRate && metric.worse === 'higher' && Math.min(was.mean, now.mean, pool.mean) > 0;
  const scaled = ({ mean, variance }: Moments, level: number, count: number): Moments => ({
    count: Math.max(2, count / pool.inflation),
    ...(isAmount ? { mean: Math.log(level), variance: variance / mean ** 2 } : { mean: level, variance }),
  });
  const p = bothWays(scaled(was, pool.mean, pool.count), scaled(now, now.mean, now.count), (a, b) =>
    isRate
      ? fisher({ hits: a.mean * a.count, count: a.count }, { hits: b.mean * b.count, count: b.count })
      : meanRises(a, b),
  );
  const moves = isRate
    ? undefined
    : compareWithMoves(
        series.runs.map(({ mean }) => mean),
        now.mean,
      );
  const confirm = (way: keyof Inference['p']): number =>
    Math.max(p[way], ...[alone[way], moves?.p[way] ?? 0].filter((hint) => hint > SUGGESTED));
  return { pooled: { runs: pool.runs, p: { higher: confirm('higher'), lower: confirm('lower') } } };
}

/**
 * The drift that the two runs show in themselves, with the variance that it `adds` to their comparison. A course that
 * both take, as scripted traffic does, cancels out. One step is no drift: it may be the change arriving.
 */
export function driftWithin({ before, after }: Samples): (Drift & { adds: number }) | undefined {
  const [from, to] = [before.effective.stretches, after.effective.stretches];
  if (!from || from.length !== to?.length) return undefined;
  const [was, now] = [momentsOfDistribution(before.effective), momentsOfDistribution(after.effective)];
  const [start, end] = [momentsOf(from).mean, momentsOf(to).mean];
  if (Math.min(was.mean, now.mean, start, end) <= 0) return undefined;
  const chance = was.variance / was.mean ** 2 / was.count + now.variance / now.mean ** 2 / now.count;
  const runs = to.map((mean, at) => ({ mean: mean / end - (from[at] ?? 0) / start, count: 1 / to.length }));
  const excess = excessOf({ runs, variance: chance });
  if (excess === 1) return undefined;
  const drift = driftOf(Math.log(now.mean / was.mean), excess * chance, to.length - 1);
  return { ...drift, runs: to.length, adds: (excess - 1) * chance };
}

function seriesOf(sides: Sides, scope: Scope, metric: Metric, effect?: number): Series | undefined {
  const counts = scope.history_samples?.[metric.name] ?? [];
  const means = scope.history?.[metric.name]?.slice(-counts.length) ?? [];
  const counterpart = sides.counterpart(scope.labels);
  const latest = counterpart && sides.steady(counterpart).measures[metric.measure];
  if (!latest || counts.length < 2 || means.length !== counts.length) return undefined;
  const divisor = effect ?? designEffect(latest);
  const runs = means.map((mean, at) => ({ mean, count: (counts[at] ?? 0) / divisor }));
  const usual = meanOf(runs).mean;
  if (isYesOrNo(latest)) return { runs, variance: Math.max(0, usual * (1 - usual)) };
  const { mean, variance } = momentsOfDistribution(latest);
  // A more expensive call also varies more, so amounts are compared as ratios.
  return { runs, variance: metric.worse === 'higher' && mean > 0 ? variance * (usual / mean) ** 2 : variance };
}
