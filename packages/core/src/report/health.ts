import { formatValue } from '../measure/metrics/format.ts';
import { findScope } from '../measure/summary/scope.ts';
import type { Summary } from '../measure/summary/summary.ts';
import type { Report } from './report.ts';

/** A run is unhealthy when this share of its calls failed, or a smaller one that is far above its own baseline's. */
const FAILED = { always: 0.5, whenSudden: 0.2, timesUsual: 4 };

/** The share of calls that failed, apart from a short outage, which comparisons leave out. */
export function failedShare(summary: Pick<Summary, 'scopes'>): number | undefined {
  const all = findScope(summary, {});
  return (all?.without_outage ?? all)?.metrics.error_rate ?? undefined;
}

/** The check that a run gets when a fault ends it early. */
export const STOPPED = 'stopped';

export function wasStopped({ checks = [] }: Partial<Pick<Report, 'checks'>>): boolean {
  return checks.some(({ metric }) => metric === STOPPED);
}

/** Why a run says too little of the application to be compared with, such as "94% of its calls failed". */
export function whyUnhealthy(
  run: Summary & Partial<Pick<Report, 'subject' | 'baseline' | 'checks'>>,
): string | undefined {
  if (wasStopped(run)) return 'it was stopped before its end';
  const failed = failedShare(run) ?? 0;
  const usual = run.baseline && failedShare(run.baseline);
  // An agent may well fail most of a set of hard tasks.
  if (run.subject === 'tasks') return failed === 1 ? 'all of its tasks failed' : undefined;
  const isSudden = usual !== undefined && failed >= Math.max(FAILED.whenSudden, FAILED.timesUsual * usual);
  return failed >= FAILED.always || isSudden ? `${formatValue(failed, 'share')} of its calls failed` : undefined;
}
