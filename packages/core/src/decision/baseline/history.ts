import type { Policy } from '../../contract/policy/policy.ts';
import { requirementsFor } from '../../contract/policy/resolve.ts';
import { metricOf } from '../../measure/metrics/metrics.ts';
import { MAX_HISTORY_RUNS } from '../../measure/statistics/drift.ts';
import { findScope } from '../../measure/summary/scope.ts';
import type { Scope, Summary } from '../../measure/summary/summary.ts';
import type { Sides } from './sides.ts';

/** The candidate's scopes, each with the baseline's history of the latencies that the policy compares. */
export function scopesWithHistory(sides: Sides, policy: Policy): Scope[] {
  // The same data twice would pass for a provider that never drifts.
  const isNewRun = !isSameData(sides.before, sides.after);
  return sides.after.scopes.map((scope) => {
    const counterpart = sides.counterpart(scope.labels);
    const history = requirementsFor(policy, scope.labels).regression.flatMap(({ metric }) => {
      const { unit, statistic } = metricOf(metric);
      if (!counterpart || unit !== 'ms' || statistic === 'sum') return [];
      const latest = isNewRun ? (counterpart.metrics[metric] ?? []) : [];
      const runs = [counterpart.history?.[metric] ?? [], latest].flat().slice(-MAX_HISTORY_RUNS);
      return runs.length > 0 ? [[metric, runs] as const] : [];
    });
    return history.length > 0 ? { ...scope, history: Object.fromEntries(history) } : scope;
  });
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
