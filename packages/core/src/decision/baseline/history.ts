import { isJudgement } from '../../measure/metrics/measures.ts';
import { metricOf } from '../../measure/metrics/metrics.ts';
import { MAX_HISTORY_RUNS } from '../../measure/statistics/drift.ts';
import { findScope, samplesOf, tidy } from '../../measure/summary/scope.ts';
import type { Scope, Summary } from '../../measure/summary/summary.ts';
import type { Policy } from '../../policy/policy.ts';
import { requirementsFor } from '../../policy/resolve.ts';
import type { Baseline } from '../../report/baseline.ts';
import { isReplayed } from '../../report/case-result.ts';
import { whyUnhealthy } from '../../report/health.ts';
import { samplesToCompare } from './samples.ts';
import type { Sides } from './sides.ts';

/** The candidate's summary, with the baseline's history of the metrics that the policy compares. */
export function withHistory({ data, commit }: Baseline, sides: Sides, policy: Policy): Summary {
  // The same data twice would pass for a provider that never drifts.
  const isNewRun = !isSameData(sides.before, sides.after) && !whyUnhealthy(data) && !data.cases?.some(isReplayed);
  const extend = <T>(earlier: T[] = [], latest: T | undefined): T[] =>
    [...earlier, ...(isNewRun && latest !== undefined ? [latest] : [])].slice(-MAX_HISTORY_RUNS);

  const scopes = sides.after.scopes.map((scope): Scope => {
    const counterpart = sides.counterpart(scope.labels);
    if (!counterpart) return scope;
    const was = sides.steady(counterpart);
    const history: Scope['history'] = {};
    const samples: Scope['history_samples'] = {};
    for (const tolerance of requirementsFor(policy, scope.labels).regression) {
      const metric = metricOf(tolerance.metric);
      const { name, unit, statistic, measure } = metric;
      // Cases keep their own history of verdicts, and a score means another thing when a judge was skipped.
      const isLeftOut =
        isJudgement(measure) && (data.cases || sides.unevenlySkipped.length > 0 || sides.hasWeakenedCases);
      if (unit === 'ms' ? statistic === 'sum' : statistic !== 'mean' || isLeftOut) continue;
      const latest = was.metrics[name] ?? undefined;
      const runs = extend(counterpart.history?.[name], latest);
      if (runs.length === 0) continue;
      // Carried to this run's mix of routes, so that a new mix does not read as a step.
      const compared = latest && sides.mix ? samplesToCompare(sides, scope, metric) : undefined;
      const scale = latest && compared?.isReweighted ? compared.before.value / latest : 1;
      history[name] = runs.map((value) =>
        scale === 1 ? value : tidy(Math.min(unit === 'share' ? 1 : Number.POSITIVE_INFINITY, value * scale)),
      );
      if (unit !== 'ms')
        samples[name] = extend(counterpart.history_samples?.[name], samplesOf(was, metric) || undefined);
    }
    return {
      ...scope,
      ...(Object.keys(history).length > 0 && { history }),
      ...(Object.keys(samples).length > 0 && { history_samples: samples }),
    };
  });
  const commits = extend(data.history_commits, commit ?? null);
  return { ...sides.after, scopes, ...(commits.some(Boolean) && { history_commits: commits }) };
}

export function isSameData(a: Summary, b: Summary): boolean {
  const fingerprint = (summary: Summary): string => {
    const { metrics, measures = {} } = findScope(summary, {}) ?? {};
    const moments = Object.entries(measures).map(([name, { count, sum, sum_of_squares }]) => [
      name,
      count,
      sum,
      sum_of_squares,
    ]);
    return JSON.stringify([metrics?.requests, moments.sort()]);
  };
  return fingerprint(a) === fingerprint(b);
}
