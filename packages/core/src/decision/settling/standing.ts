import type { Standing } from '../../report/case-result.ts';
import { brokenByHistory, type Inquiry, isReliable, isSuspect } from './inquiry.ts';
import { brokenByPattern } from './lone-passes.ts';
import { attemptsOf, type Trial } from './trials.ts';

/** What each case's record says of it. With `isCertain`, one failure needs no confirming. */
export function standingsOf(inquiry: Inquiry, isCertain: boolean): Map<Trial, Standing | undefined> {
  const broken = new Set([...brokenByHistory(inquiry), ...brokenByPattern(inquiry)]);
  const standingOf = (trial: Trial): Standing | undefined => {
    const { now, was, before } = trial;
    const { hits } = attemptsOf(trial);
    if (now.status === 'passed') return before.hits > 0 && !isReliable(before) ? 'flaky' : undefined;
    if (now.status !== 'failed') return undefined;
    if (broken.has(trial)) return 'broken';
    if (before.count === 0) return was.status === 'passed' ? 'suspect' : undefined;
    if (isSuspect(trial, inquiry) && (hits === 0 || before.count > 1 || trial.reruns.length === 0))
      return isCertain ? 'broken' : 'suspect';
    return before.hits + hits === 0 ? 'always-failing' : 'flaky';
  };
  return new Map(inquiry.all.map((trial) => [trial, standingOf(trial)]));
}

/** Among flaky cases, a few failures and a pass are no sign of a fix. */
const FAILURES_BEFORE_FIX = 10;

export function isFixed({ now, was, before, reruns }: Trial, { isSteady }: Inquiry): boolean {
  if (now.status !== 'passed' || reruns.includes(false)) return false;
  if (was.status === 'errored') return before.hits === 0;
  return (
    was.status === 'failed' &&
    (was.standing === 'broken' || isSteady || (before.hits === 0 && before.count >= FAILURES_BEFORE_FIX))
  );
}

/** "passed 20 of 20 in the baseline, fails 10 of 10 now" */
export function describeRecord(trial: Trial): string | undefined {
  const { before } = trial;
  const { hits, count } = attemptsOf(trial);
  if (before.count === 0) return 'the case was edited';
  if (before.count + count === 2) return undefined;
  return `passed ${before.hits} of ${before.count} in the baseline, fails ${count - hits} of ${count} now`;
}
