import { groupDigits, plural } from '../../base/text/words.ts';
import { formatValue } from '../../measure/metrics/format.ts';
import type { Scoring } from '../../policy/policy.ts';
import type { EvaluatorTally, Evidence } from '../../report/evidence.ts';
import { addSpend } from '../../report/judge-spend.ts';
import type { Notice } from '../../report/report.ts';
/** What a `CallScorer` has done. It is plain data, so that shards can add theirs up. */
export interface ScoringCounts extends Pick<Evidence, 'judge' | 'scoredBy'> {
  /** Calls with a score of their own, answers that an evaluator applies to, and those in the sample. */
  recorded: number;
  answers: number;
  sampled: number;
  /** Answers that awaited a verdict, those that got one, and those that surely failed. */
  total: number;
  scored: number;
  failed: number;
  evaluators: EvaluatorTally[];
  sampling: Pick<Scoring, 'sample_rate' | 'seed' | 'source'>;
}

export type ScoringEvidence = Required<Pick<Evidence, 'coverage' | 'notices'>> & Pick<Evidence, 'judge' | 'scoredBy'>;

/** Both are of one policy. */
export function addScoringCounts(target: ScoringCounts, source: ScoringCounts): void {
  for (const count of ['recorded', 'answers', 'sampled', 'total', 'scored', 'failed'] as const)
    target[count] += source[count];
  for (const [index, tally] of target.evaluators.entries()) {
    for (const count of ['calls', 'failed', 'unscored'] as const)
      tally[count] += source.evaluators[index]?.[count] ?? 0;
  }
  if (source.judge) target.judge = addSpend(target.judge, source.judge);
}

export function scoringEvidenceOf(counts: ScoringCounts): ScoringEvidence {
  const { evaluators, scored, total, failed, scoredBy, judge } = counts;
  return {
    coverage: { evaluators, answers: { scored, total, failed } },
    notices: reachNotices(counts),
    scoredBy,
    judge,
  };
}

function reachNotices({ recorded, answers, sampled, sampling }: ScoringCounts): Notice[] {
  const { sample_rate, seed, source } = sampling;
  if (answers + recorded === 0) {
    const message =
      'No answer was scored: no record has a response with the prompt or contexts that the evaluators need.';
    return [{ level: 'warning', message, source }];
  }
  if (sample_rate === 1 || answers === 0) return [];
  const drawn = `sample_rate ${formatValue(sample_rate, 'share')}, seed ${seed}`;
  const message = `Scored a sample of ${groupDigits(sampled)} of ${plural(answers, 'answer')} (${drawn}).`;
  return [{ level: sampled === 0 ? 'warning' : 'info', message, source }];
}
