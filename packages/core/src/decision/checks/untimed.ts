// A replayed answer has no latency. That is no gap in the evidence, since the user asked for it, and it is no pass.

import { plural } from '../../base/text/words.ts';
import { metricOf } from '../../measure/metrics/metrics.ts';
import type { Labels } from '../../measure/observation.ts';
import { isReplayed } from '../../report/case-result.ts';
import type { Notice } from '../../report/report.ts';
import { isWithinScope } from '../baseline/across-runs.ts';
import { broken, type CheckResult, LEFT_OPEN, MIN_MEASURED_SHARE } from '../obligations/outcomes.ts';
import type { Run } from '../run.ts';

/** How many answers in the scope have no time because they were replayed. */
export function untimedIn({ cases = [] }: Run, labels: Labels): number {
  const replayed = cases.filter((result) => isReplayed(result) && isWithinScope(result, labels));
  return replayed
    .flatMap(({ observations }) => observations)
    .filter(({ status, latency_ms }) => status !== 'error' && latency_ms === undefined).length;
}

/** Latency is compared case by case for those that ran live. A limit is for the whole suite, which a few cannot break. */
export function allowingForReplay(result: CheckResult, run: Run): CheckResult {
  const { kind, labels, outcome, samples = 0, message } = result;
  const untimed = isOfTime(result) ? untimedIn(run, labels) : 0;
  if (untimed === 0 || samples >= MIN_MEASURED_SHARE * (samples + untimed)) return result;
  if (outcome === 'broken' && kind === 'threshold')
    return { ...result, ...broken('warn'), message: `${message} Only the cases that ran live were timed.` };
  const isNews = outcome === 'broken' || (outcome === 'met' && kind === 'regression');
  return isNews ? result : { ...result, ...LEFT_OPEN, isQuiet: true };
}

export function untimedNotices(run: Run, results: CheckResult[]): Notice[] {
  const untimed = untimedIn(run, {});
  const written = results.filter((result) => isOfTime(result) && result.isQuiet && result.source);
  if (untimed === 0 || written.length === 0) return [];
  const message = `Latency was not checked for the whole suite, since ${plural(untimed, 'answer was', 'answers were')} replayed and not timed. The base branch's live runs check it.`;
  return [{ level: 'info', message, source: written[0]?.source }];
}

export function isOfTime({ kind, metric }: CheckResult): boolean {
  return kind !== 'rule' && metricOf(metric).unit === 'ms';
}
