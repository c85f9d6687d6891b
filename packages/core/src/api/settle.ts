import type { Comparand, Evidence, FreshBaseline } from '../contract/evidence.ts';
import type { Terms } from '../contract/policy/terms.ts';
import type { Rerun } from '../contract/report/settling.ts';
import { nextRound } from '../decision/next-round.ts';

/** One side of a comparison, with the means to run it further. */
export interface LiveSide {
  evidence: Evidence;
  rerun(evidence: Evidence, reruns: Rerun[]): Promise<Evidence>;
}

export type LiveBaseline = FreshBaseline & LiveSide;

/** Reruns cases until the checks are settled or the allowed calls are spent. The candidate's evidence counts them all. */
export async function settle(
  candidate: LiveSide,
  terms: Terms,
  given: Comparand | LiveBaseline | undefined,
): Promise<{ evidence: Evidence; baseline?: Comparand }> {
  let { evidence } = candidate;
  let baseline = given;
  while (!evidence.settling?.over_budget) {
    const reruns = nextRound(evidence, terms, baseline);
    if (reruns.length === 0) break;
    const on = (wanted: Rerun['side']): Rerun[] => reruns.filter(({ side }) => side === wanted);
    evidence = await candidate.rerun(evidence, on('candidate'));
    if (baseline && 'rerun' in baseline) {
      const earlier = await baseline.rerun({ ...baseline.evidence, settling: evidence.settling }, on('baseline'));
      evidence = { ...evidence, settling: earlier.settling };
      baseline = { ...baseline, evidence: { ...earlier, settling: baseline.evidence.settling } };
    }
  }
  return { evidence, baseline };
}
