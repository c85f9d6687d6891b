import { nextRound } from '../decision/next-round.ts';
import { rerunEstimator, sum } from '../evals/rerun-cost.ts';
import { tidy } from '../measure/summary/scope.ts';
import type { Terms } from '../policy/terms.ts';
import type { BaselineInput, Evidence, FreshBaseline } from '../report/evidence.ts';
import type { Notice } from '../report/report.ts';
import type { Rerun } from '../report/settling.ts';

const CAP_REACHED: Notice = {
  level: 'warning',
  message:
    'The reruns stopped at their cap, the cost of the planned calls or $1, so a broken case may be unconfirmed. To lift it, set settle, such as --settle 2.',
};

/** One side of a comparison, with the means to run it further. */
export interface LiveSide {
  evidence: Evidence;
  rerun(evidence: Evidence, reruns: Rerun[]): Promise<Evidence>;
}

export type LiveBaseline = FreshBaseline & LiveSide;

/** Reruns cases until the checks are settled or their calls or cost are spent. The candidate's evidence counts them all. */
export async function settle(
  candidate: LiveSide,
  terms: Terms,
  given: BaselineInput | LiveBaseline | undefined,
): Promise<{ evidence: Evidence; baseline?: BaselineInput }> {
  let { evidence } = candidate;
  let baseline = given;
  while (!evidence.stopped && !evidence.settling?.over_budget && !evidence.settling?.cap?.reached) {
    const wanted = nextRound(evidence, terms, baseline);
    if (wanted.length === 0) break;
    const reruns = withinCap(wanted, evidence, terms, baseline);
    const { settling } = evidence;
    if (reruns.length === 0 && settling?.cap) {
      evidence = { ...evidence, settling: { ...settling, cap: { ...settling.cap, reached: true } } };
      break;
    }
    const on = (side: Rerun['side']): Rerun[] => reruns.filter((rerun) => rerun.side === side);
    evidence = await candidate.rerun(evidence, on('candidate'));
    if (!evidence.stopped && baseline && 'rerun' in baseline) {
      const earlier = await baseline.rerun({ ...baseline.evidence, settling: evidence.settling }, on('baseline'));
      evidence = { ...evidence, settling: earlier.settling, stopped: earlier.stopped };
      baseline = { ...baseline, evidence: { ...earlier, settling: baseline.evidence.settling } };
    }
  }
  if (evidence.settling?.cap?.reached) evidence = { ...evidence, notices: [...(evidence.notices ?? []), CAP_REACHED] };
  return { evidence, baseline };
}

/** Plans again for the calls that the cap can pay for, so that a few suspects are seen through and no round is half run. */
function withinCap(wanted: Rerun[], evidence: Evidence, terms: Terms, baseline: BaselineInput | undefined): Rerun[] {
  const { settling } = evidence;
  if (!settling?.cap) return wanted;
  const estimators = {
    candidate: rerunEstimator(evidence),
    baseline: rerunEstimator(baseline && 'evidence' in baseline ? baseline.evidence : evidence),
  };
  const estimates = wanted.map((rerun) => estimators[rerun.side](rerun));
  const each = sum(estimates.map(({ cost_usd }) => cost_usd)) / sum(estimates.map(({ attempts }) => attempts));
  if (each === 0) return wanted;
  const affordable = Math.floor(tidy((settling.cap.limit_usd - settling.cap.spent_usd) / each));
  const calls = settling.allowed - affordable;
  return calls <= settling.calls
    ? wanted
    : nextRound({ ...evidence, settling: { ...settling, calls } }, terms, baseline);
}
