// What the reader of a suite's inconclusive check can do. Other evidence cannot be run again, and needs more samples.

import { listSome } from '../../base/text/words.ts';
import type { Metric } from '../../measure/metrics/metrics.ts';
import { callsPerRound, isSettledByRounds, MOST_ROUNDS, roundsAllowed } from '../baseline/across-runs.ts';
import type { Run } from '../run.ts';
import { canShowPattern, isOpen, keepsErroring } from '../settling/lone-passes.ts';
import type { Trial } from '../settling/trials.ts';

/** Enough for a fall of 10 points in 100 flaky cases. */
const FIRST_ADVICE = 5;

export function nextStepOfSuite(run: Run, metric: Metric): string | undefined {
  if (run.evidence.origin !== 'suite') return undefined;
  if (!isSettledByRounds(metric)) return 'Raise repeat in the suite to measure each case more often, or add cases.';
  return moreReruns(run) ?? 'Read the answers that got worse, and add more cases like them.';
}

/** `undefined` when further reruns would not confirm them. */
export function nextStepOfSuspects(run: Run, suspects: Trial[]): string | undefined {
  const { settling: { allowed = 0, calls = 0 } = {} } = run.evidence;
  const { byHistory = [], byPattern = [] } = run.compared?.inquiry ?? {};
  if (suspects.some(({ now }) => keepsErroring(now))) return 'The reruns ended in errors, so run it again.';
  // An edited case has no record to compare with.
  const testable = suspects.filter(({ before }) => before.count > 0);
  const hasHistory = new Set(byHistory);
  if (!testable.some((trial) => hasHistory.has(trial)) && !canShowPattern(testable)) return undefined;
  const isOutOfCalls =
    isOutOfMoney(run) || allowed - calls < Math.max(byPattern.filter(isOpen).length, testable.length);
  return isOutOfCalls || testable.some(({ reruns }) => reruns.length === 0) ? moreReruns(run) : undefined;
}

/** Money or errors ended the reruns of suspects that chance explains badly, and that more reruns would have decided. */
export function wasCutShort(run: Run, suspects: Trial[]): boolean {
  const { isSteady, byHistory = [] } = run.compared?.inquiry ?? {};
  const hasHistory = new Set(byHistory);
  const likely = suspects.filter((trial) => isSteady || hasHistory.has(trial));
  return (
    likely.some(({ now }) => keepsErroring(now)) || (isOutOfMoney(run) && nextStepOfSuspects(run, likely) !== undefined)
  );
}

function isOutOfMoney({ evidence: { settling } }: Run): boolean {
  return Boolean(settling?.over_budget || settling?.cap?.reached);
}

/** `undefined` when no setting would allow more. */
function moreReruns({ evidence: { origin, settling }, compared }: Run): string | undefined {
  if (origin !== 'suite' || !compared) return undefined;
  if (!settling) return 'Nothing was rerun: use --settle 2 or more, and give any shards the baseline too.';
  if (settling.over_budget) return 'Raise the budget, which ended the reruns early.';
  if (settling.cap?.reached) return 'Set settle, such as --settle 2, to lift the cap on their cost.';
  if (settling.excluded)
    return `With max_retries: 0, ${listSome(settling.excluded)} may be called again only if you set settle, such as --settle 2.`;
  const rounds = roundsAllowed(settling.allowed, callsPerRound(compared.inquiry));
  if (rounds >= MOST_ROUNDS) return undefined;
  const times = Math.min(MOST_ROUNDS + 1, Math.max(FIRST_ADVICE, 2 * (rounds + 1)));
  return `Run it with --settle ${times}, or write "settle: ${times}" in the suite, to allow more reruns.`;
}
