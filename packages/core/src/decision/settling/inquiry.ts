// Which cases are suspected of being broken, and what it takes to confirm one.

import { rarestArrangement } from '../../measure/statistics/distributions.ts';
import { fisher, type Proportion } from '../../measure/statistics/rates.ts';
import { RELIABLE_SHARE } from '../../report/draws.ts';
import { attemptsOf, type Trial, type Trials } from './trials.ts';

/** The terms on which one run's suspects are tested. */
export interface Inquiry extends Trials {
  /** The cases whose own history can confirm a break. */
  byHistory: Trial[];
  /** The other cases, which can show a break only together. */
  byPattern: Trial[];
  /** The p-value that one case must reach by Fisher's test: Bonferroni's share. */
  caseAlpha: number;
  /** Lower where cases are flaky, since the test of the pass rate can then raise a false alarm too. */
  patternAlpha: number;
  /** The level for a suite in which no case is flaky. It is the policy's own, and 0 for any other suite. */
  steadyAlpha: number;
  /** How many attempts a suspect gets in all. */
  attempts: number;
  isLive: boolean;
}

const FAILING = 0.2;
const LEAST_ATTEMPTS = 10;

/** `level` is the policy's chance of a false alarm. A shard is one of `parts`. */
export function inquiryOf(
  trials: Trials,
  level: number,
  { isLive = false, parts = 1 }: { isLive?: boolean; parts?: number },
): Inquiry {
  // The regression checks have a chance of a false alarm too, so cases get only half of the usual one.
  const alpha = level / 2;
  const caseAlpha = alpha / 2 / Math.max(1, trials.all.length * parts);
  let attempts = LEAST_ATTEMPTS;
  while (rarestArrangement(2 * attempts, attempts) > caseAlpha) attempts += 1;
  const hasHistory = ({ before }: Trial): boolean =>
    isLive || rarestArrangement(before.count + attempts, attempts) <= caseAlpha;
  const tested = trials.all.filter(({ before, planned }) => before.count > 0 && planned.count > 0);
  const byHistory = tested.filter(hasHistory);
  const byPattern = tested.filter((trial) => !hasHistory(trial));
  const isOnlyTest = byHistory.length === 0 && trials.isSteady;
  return {
    ...trials,
    byHistory,
    byPattern,
    caseAlpha,
    patternAlpha: isOnlyTest ? alpha : alpha / 2,
    steadyAlpha: isOnlyTest ? level : 0,
    attempts,
    isLive,
  };
}

export function isReliable({ hits, count }: Proportion): boolean {
  return count > 0 && hits >= RELIABLE_SHARE * count;
}

/** It passed reliably, fails now, and its reruns have not cleared it. One slip on either side is allowed for. */
export function isSuspect(trial: Trial, { isLive }: Pick<Inquiry, 'isLive'>): boolean {
  const { now, before, failsOnBase } = trial;
  const { hits, count } = attemptsOf(trial);
  const passedBefore = isReliable(before) || (isLive && before.hits > 0 && before.count - before.hits <= 1);
  return now.status === 'failed' && !failsOnBase && passedBefore && hits <= Math.max(1, FAILING * count);
}

export function brokenByHistory(inquiry: Inquiry): Trial[] {
  return inquiry.byHistory.filter((trial) => {
    const after = attemptsOf(trial);
    return (
      isSuspect(trial, inquiry) &&
      after.count > 1 &&
      after.hits < after.count / 2 &&
      fisher(after, trial.before) <= inquiry.caseAlpha
    );
  });
}
