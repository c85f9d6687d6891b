// What a figure is compared with. A metric has one change in a report, and where a check measured it, it is the check's.
import { isJudgement, isPreference } from '../../measure/metrics/measures.ts';
import type { Metric } from '../../measure/metrics/metrics.ts';
import type { Labels } from '../../measure/observation.ts';
import { labelsKey } from '../../measure/summary/scope.ts';
import type { Scope } from '../../measure/summary/summary.ts';
import type { Check } from '../../report/check.ts';
import type { Report } from '../../report/report.ts';

/** A check may work from values that were stored with fewer digits. */
const ROUNDING = 0.001;

const keyOf = (labels: Labels, metric: string): string => `${metric} ${labelsKey(labels)}`;
const byLabels = <T extends { labels: Labels }>(scopes: T[] = []): Map<string, T> =>
  new Map(scopes.map((scope) => [labelsKey(scope.labels), scope]));

/** Gives the baseline's value of a scope's metric, or nothing where the two cannot be set side by side. */
export function earlierFigures(report: Report): (scope: Scope, metric: Metric) => number | undefined {
  const regressions = report.checks.filter(({ kind }) => kind === 'regression');
  const checks = new Map(regressions.map((check) => [keyOf(check.labels, check.metric), check]));
  const scopes = byLabels(report.baseline?.scopes);
  // After a test was weakened or a judge skipped, a higher score would read as a gain.
  const isEasier = report.checks.some(({ metric }) => metric === 'weakened_cases' || metric === 'skipped_judge');
  return (scope, { name, measure, statistic }) => {
    // A baseline's wins, and its newly failing cases, were against another run.
    if (statistic === 'count' || isPreference(measure) || (isEasier && isJudgement(measure))) return undefined;
    const check = checks.get(keyOf(scope.labels, name));
    if (!check) return scopes.get(labelsKey(scope.labels))?.metrics[name] ?? undefined;
    if (check.change === undefined || !isOfWholeRun(check, scope)) return undefined;
    return check.change === 0 ? (scope.metrics[name] ?? undefined) : (check.baseline ?? undefined);
  };
}

/** Gives what a check compared, where that is not the value which the run's tables show. */
export function comparisonBases({ scopes, cases = [] }: Report): (check: Check) => string | undefined {
  const own = byLabels(scopes);
  const hasRounds = cases.some(({ reruns }) => reruns?.rounds?.length);
  return (check) => {
    const scope = own.get(labelsKey(check.labels));
    if (check.kind !== 'regression' || !scope || check.actual === null || isOfWholeRun(check, scope)) return undefined;
    if (scope.without_outage?.metrics[check.metric] === check.actual) return 'without the outage';
    return hasRounds && /^(pass_rate|avg_quality)$/.test(check.metric) ? 'with reruns' : 'in the paired cases';
  };
}

function isOfWholeRun({ actual, metric }: Check, { metrics }: Scope): boolean {
  const value = metrics[metric];
  return actual !== null && typeof value === 'number' && Math.abs(actual - value) <= ROUNDING * value;
}
