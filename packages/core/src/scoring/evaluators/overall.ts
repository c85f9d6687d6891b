import type { OverallWeights, WrittenEvaluator } from '../../policy/evaluator-file.ts';
import type { Evaluate } from '../evaluator.ts';
import { groundedness } from '../quality/groundedness.ts';
import { coverage, relevance } from '../quality/overlap.ts';
import type { TermRule } from '../quality/terms.ts';
import { weightedMean } from '../quality/weighted-mean.ts';
import { settingError } from './definition.ts';
import { checkTermsOf } from './text.ts';

const DEFAULT_WEIGHTS: Required<OverallWeights> = {
  relevance: 0.2,
  groundedness: 0.35,
  coverage: 0.2,
  policy_compliance: 0.25,
};

/** A part that cannot be measured, such as relevance with no question, leaves its weight to the others. */
export function overall(written: WrittenEvaluator, termRules: readonly TermRule[]): Evaluate {
  const weights = { ...DEFAULT_WEIGHTS, ...written.weights };
  if (!Object.values(weights).some((weight) => weight > 0)) throw settingError(written, 'needs a weight above 0.');

  return (answer) => {
    if (answer.response.trim() === '') return { score: 0, reason: 'The answer is empty.', veto: true };
    const grounding = groundedness(answer);
    const compliance = checkTermsOf(answer, termRules);
    const parts = [
      ['relevance', relevance(answer).score, weights.relevance],
      ['groundedness', grounding.score, weights.groundedness],
      ['coverage', coverage(answer).score, weights.coverage],
      ['policy compliance', compliance.score, weights.policy_compliance],
    ] as const;
    const score = weightedMean(parts.map(([, score, weight]) => [score, weight]));
    if (score === undefined) return { score: null, reason: 'No part that has a weight could be measured.' };

    const listed = parts.flatMap(([label, score]) => (score === null ? [] : `${label} ${score.toFixed(2)}`));
    const reason = `The overall score is ${score.toFixed(2)} (${listed.join(', ')}).`;
    const { detail, unsupported } = grounding;
    if (compliance.score === 1) return { score, reason, detail, unsupported };
    return { score, reason: `${compliance.reason} ${reason}`, detail: compliance.detail, unsupported, veto: true };
  };
}
