import { capitalize, plural, shortCommit } from '../../base/text/words.ts';
import { formatChange, formatPair, formatTolerance } from '../../measure/metrics/format.ts';
import { metricOf } from '../../measure/metrics/metrics.ts';
import { zAbove } from '../../measure/statistics/distributions.ts';
import { momentsOf, tTest } from '../../measure/statistics/means.ts';
import { anyOf } from '../../measure/statistics/percentiles.ts';
import { isTrending } from '../../measure/statistics/pooling.ts';
import { percentileOf } from '../../measure/summary/histogram.ts';
import type { Scope } from '../../measure/summary/summary.ts';
import type { Tolerance } from '../../policy/policy.ts';
import { exceeds, measureChange } from '../baseline/measure-change.ts';
import type { Sides } from '../baseline/sides.ts';
import { broken, type CheckResult } from '../obligations/outcomes.ts';
import { checkedScopes } from '../obligations/scopes.ts';
import type { Run } from '../run.ts';
import { alphaOf } from '../significance.ts';

/** A move past the tolerance is a step of its own when it is this many times the usual move between runs. */
const STEP_SIZE = 3;
/** Creep is looked for anew in every run, so it gets a small part of the run's chance of a false alarm. */
const SHARE_OF_ALPHA = 0.2;

/** Fifteen changes of 4% each pass a tolerance of 10% one by one, and together add 80%. */
export function checkCreep(run: Run): CheckResult[] {
  const { summary, policy, evidence, sides } = run;
  if (!sides) return [];
  const questions = checkedScopes(summary, policy, evidence.route).flatMap(({ scope, requirements, isTop }) =>
    requirements.regression.map((tolerance) => ({ scope, tolerance, isTop })),
  );
  const level = (SHARE_OF_ALPHA * alphaOf(policy)) / questions.length;
  const said = new Set<string>();
  return questions.flatMap(({ scope, tolerance, isTop }) => {
    // What crept in all traffic, each route would only repeat.
    const check = said.has(tolerance.metric) ? undefined : creepOf(scope, tolerance, level, { ...run, sides });
    if (check && isTop) said.add(tolerance.metric);
    return check ?? [];
  });
}

function creepOf(
  scope: Scope,
  tolerance: Tolerance,
  level: number,
  run: Run & { sides: Sides },
): CheckResult | undefined {
  const { sides, policy } = run;
  const metric = metricOf(tolerance.metric);
  const history = scope.history?.[metric.name] ?? [];
  const actual = sides.steady(scope).metrics[metric.name];
  const isPast = (before: number, after: number): boolean => exceeds({ before, after }, metric.worse, tolerance);
  if (typeof actual !== 'number' || history.length < 2 || !history.some((value) => isPast(value, actual)))
    return undefined;
  // A change that is past the tolerance by itself is the regression check's to report.
  if (isPast(history.at(-1) ?? actual, actual)) return undefined;

  const all = [...history, actual];
  const moves = all.slice(1).map((value, at) => Math.abs(value - (all[at] ?? value)));
  const interval = measureChange(sides, scope, metric, alphaOf(policy))?.interval;
  const error = interval
    ? (interval.high - interval.low) / (2 * zAbove(alphaOf(policy) / 2))
    : Number.POSITIVE_INFINITY;
  const usualMove = percentileOf(
    moves.toSorted((a, b) => a - b),
    0.5,
  );
  const isStep = (move: number, at: number): boolean =>
    isPast(all[at] ?? 0, all[at + 1] ?? 0) && (!policy.significance || move > STEP_SIZE * Math.min(error, usualMove));
  const values = all.slice(moves.findLastIndex(isStep) + 1);
  const [oldest = actual] = values;
  if (!isPast(oldest, actual)) return undefined;

  const sign = metric.worse === 'higher' ? 1 : -1;
  // Sampling error covers a few uneven steps, which no line fits. It says nothing of a provider's drift.
  const ofSampling =
    metric.unit !== 'ms' && isTrending(values)
      ? tTest(Math.abs(actual - oldest), {
          standardError: error,
          degreesOfFreedom: Math.max(1, (scope.measures[metric.measure]?.count ?? 0) - 1),
        })
      : 1;
  if (policy.significance && anyOf([trendRises(values.map((value) => sign * value)), ofSampling]) > level)
    return undefined;

  const steps = values.length - 1;
  const [from, to] = formatPair(oldest, actual, metric.unit);
  const moved = `${capitalize(metric.label)} crept from ${from} to ${to} (${formatChange(actual - oldest, oldest, metric.unit)})`;
  const allowed = formatTolerance(tolerance, metric.unit, metric.worse);
  return {
    labels: scope.labels,
    metric: 'creep',
    kind: 'rule',
    ...broken(policy.on_creep ?? 'warn'),
    actual,
    baseline: oldest,
    message: `${moved} over ${plural(steps, 'run')}${commitsOf(run, steps)}. That is past the tolerance of ${allowed}, though no one change stood out. Look through those changes.`,
    source: tolerance.source,
  };
}

function commitsOf({ summary, evidence }: Run, steps: number): string {
  const first = summary.history_commits?.at(-steps);
  const last = summary.history_commits?.at(-1);
  const own = evidence.provenance?.commit;
  const now = own ? shortCommit(own) : last ? `this change to ${shortCommit(last)}` : 'this change';
  return first ? `, between ${shortCommit(first)} and ${now}` : '';
}

/** The one-sided p-value of a rising least-squares line through values in order. */
function trendRises(values: number[]): number {
  const { count, mean, variance } = momentsOf(values);
  if (count < 4 || variance === 0) return 1;
  const squares = (count * (count * count - 1)) / 12;
  const slope = values.reduce((sum, value, at) => sum + (at - (count - 1) / 2) * (value - mean), 0) / squares;
  const residual = Math.max(0, variance * (count - 1) - slope * slope * squares) / (count - 2);
  return tTest(slope, { standardError: Math.sqrt(residual / squares), degreesOfFreedom: count - 2 });
}
