import { type CaseGap, caseMaker, type Failure, failureOf, type HarvestedCase } from '@llm-gate/core/api';
import { maskSensitiveData } from '@llm-gate/core/mask';
import { type EvaluatorType, type Policy, runsUserCode, withoutRawTags } from '@llm-gate/core/policy';
import { appliesTo, EVALUATORS, evaluatorsOfPolicy, type Scorer } from '@llm-gate/core/scoring';
import { type StoredTrace, scoredObservation } from '../store/stored-trace.ts';
import { answerOf } from './answer.ts';

export interface RegressionCase {
  row: HarvestedCase;
  /** Why the case would not catch the fault in the answer that it was made from. */
  warning?: string | undefined;
}

/** `undefined` for a trace with no prompt. */
export type CaseMaker = (trace: StoredTrace) => Promise<RegressionCase | undefined>;

const WARNINGS: Record<CaseGap, string> = {
  empty: 'A regression case made from this trace would check nothing. Add an expected answer or an evaluator to it.',
  lenient:
    'A regression case made from this trace would pass on this same answer. If the answer is wrong, add an expected answer or an evaluator to the case.',
  verbatim:
    'A regression case made from this trace would fail this answer, but pass any other wording of it. Add an expected answer or an evaluator to the case.',
  masked:
    'The fault in this answer lies in text that a regression case masks. Put made-up values in the place of the masks in the case.',
};

/** Makes the row that `llm-gate harvest` would write under the policy. */
export async function createCaseMaker(policy: Policy, scorer: Scorer): Promise<CaseMaker> {
  const threshold = policy.scoring?.threshold;
  const evaluators = await scorer.prepare(evaluatorsOfPolicy(policy).map(withoutRawTags));
  const caseOf = caseMaker({ evaluators, threshold }, maskSensitiveData);
  // The scores of a judge and of users' code are stored with the trace, and are not worked out again.
  const keyless = evaluators.filter((evaluator) => !evaluator.judged && !runsUserCode(evaluator));

  return async (trace) => {
    const { measures = {} } = scoredObservation(trace);
    const call = { ...trace.observation, measures };
    const { prompt } = call;
    if (!prompt?.trim()) return undefined;

    const answer = answerOf(call);
    const hasAnswer = call.status !== 'error' && call.response !== undefined;
    const applicable = keyless.filter((evaluator) => appliesTo(evaluator, answer));
    const scored = hasAnswer ? await scorer.score(answer, applicable, threshold) : undefined;
    const result = scored && { ...scored, quality: trace.scoring?.quality ?? scored.quality };
    const failure = failureOf(call, result, { policy, includeErrors: true }) ?? poorGrounding(measures);
    const { row, gap } = await caseOf({ ...call, prompt }, failure);
    const description = row.description || maskSensitiveData(`From the trace ${trace.id}.`);
    return { row: { ...row, description }, warning: gap && WARNINGS[gap] };
  };
}

const GROUNDING: EvaluatorType[] = ['groundedness', 'faithfulness', 'entailment'];

/** The dashboard shows these scores whatever the policy asks, and a low one is why someone downloads the case. */
function poorGrounding(measures: Record<string, number>): Failure | undefined {
  const reasons = GROUNDING.flatMap((type) => {
    const [score = 1, minimum = 0] = [measures[type], EVALUATORS[type].threshold];
    return score < minimum ? `${type} is ${score.toFixed(2)}, under ${minimum}.` : [];
  });
  return reasons.length > 0 ? { reasons, missed: [] } : undefined;
}
