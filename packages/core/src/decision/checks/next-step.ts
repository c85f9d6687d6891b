// What the reader of a suite's inconclusive check can do. Other evidence cannot be run again, and needs more samples.

import { listSome } from '../../base/text/words.ts';
import type { Metric } from '../../measure/metrics/metrics.ts';
import { callsPerRound, isSettledByRounds, MOST_ROUNDS, roundsAllowed } from '../baseline/across-runs.ts';
import type { Run } from '../run.ts';
import type { Finding } from '../settling/inquiry.ts';
import { keepsErroring } from '../settling/trials.ts';

/** Enough for a fall of 10 points in 100 flaky cases. */
const FIRST_ADVICE = 5;

export function nextStepOfSuite(run: Run, metric: Metric): string | undefined {
  if (run.evidence.origin !== 'suite') return undefined;
  if (!isSettledByRounds(metric)) return 'Raise repeat in the suite to measure each case more often, or add cases.';
  return moreReruns(run) ?? 'Read the answers that got worse, and add more cases like them.';
}

/** `undefined` when further reruns would not confirm them. */
export function nextStepOfSuspects(run: Run, suspects: Finding[]): string | undefined {
  if (suspects.some(({ now }) => keepsErroring(now))) return 'The reruns ended in errors, so run it again.';
  return suspects.some(({ isOpen }) => isOpen) ? moreReruns(run) : undefined;
}

/** Errors or money ended its reruns. The cap is a part of the usual allowance, so it counts only for a likely break. */
export function wasCutShort({ evidence: { settling } }: Run, { now, isOpen, chance }: Finding): boolean {
  const isCapped = settling?.cap?.reached && (!now.reruns || chance > 0.5);
  return keepsErroring(now) || (isOpen && Boolean(settling?.over_budget || isCapped));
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
