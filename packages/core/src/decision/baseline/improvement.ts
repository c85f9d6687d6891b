import { isJudgement } from '../../measure/metrics/measures.ts';
import type { Metric } from '../../measure/metrics/metrics.ts';
import { requestsOf, samplesOf } from '../../measure/summary/scope.ts';
import type { Scope } from '../../measure/summary/summary.ts';
import type { Sides } from './sides.ts';

/** Why a better value may not mean a better application: failures are fast and free, and go unscored. */
export function doubtAboutImprovement(before: Scope, after: Scope, metric: Metric, sides: Sides): string | undefined {
  if (sides.hasWeakenedCases && isJudgement(metric.measure)) return 'cases were weakened';
  if (metric.measure === 'error' || metric.measure === 'success') return undefined;
  if ((after.metrics.error_rate ?? 0) > (before.metrics.error_rate ?? 0)) return 'errors rose';
  const lost = (measure: string): boolean => {
    const [from, to] = [before, after].map((scope) => samplesOf(scope, { ...metric, measure }) / requestsOf(scope));
    return (to ?? 0) < (from ?? 0);
  };
  if (lost('quality') || (metric.unit === 'score' && lost(metric.measure))) return 'fewer cases were scored';
  return lost(metric.measure) ? 'fewer records have it' : undefined;
}
