import { caseOf, failureOf, type HarvestedCase, maskCase } from '@llm-gate/core/api';
import { maskSensitiveData } from '@llm-gate/core/mask';
import { type Policy, runsUserCode } from '@llm-gate/core/policy';
import { appliesTo, evaluatorsOfPolicy, type Scorer } from '@llm-gate/core/scoring';
import { type StoredTrace, scoredObservation } from '../store/stored-trace.ts';
import { answerOf } from './answer.ts';
export interface RegressionCase {
  row: HarvestedCase;
  /** Why the case would not catch the answer that it was made from. */
  warning?: string | undefined;
}

/** `undefined` for a trace with no prompt. */
export type CaseMaker = (trace: StoredTrace) => Promise<RegressionCase | undefined>;

const WARNINGS = {
  empty: 'A regression case made from this trace would check nothing. Add an expected answer or an evaluator to it.',
  lenient:
    'A regression case made from this trace would pass on this same answer. If the answer is wrong, add an expected answer or an evaluator to the case.',
};

/** Makes the row that `llm-gate harvest` would write under the policy, and tries it on the trace's own answer. */
export async function createCaseMaker(policy: Policy, scorer: Scorer): Promise<CaseMaker> {
  // The scores of a judge and of users' code are stored with the trace, and are not worked out again.
  const evaluators = (await scorer.prepare(evaluatorsOfPolicy(policy))).filter(
    (evaluator) => !evaluator.judged && !runsUserCode(evaluator),
  );

  return async (trace) => {
    const call = { ...trace.observation, measures: scoredObservation(trace).measures };
    const { prompt } = call;
    if (!prompt?.trim()) return undefined;

    const answer = answerOf(call);
    const hasAnswer = call.status !== 'error' && call.response !== undefined;
    const applicable = evaluators.filter((evaluator) => appliesTo(evaluator, answer));
    const result = hasAnswer ? await scorer.score(answer, applicable, policy.scoring?.threshold) : undefined;
    const failure = failureOf(call, result, { policy, includeErrors: true });
    const plain = caseOf(
      { ...call, prompt },
      failure ?? { reasons: [`From the trace ${trace.id}.`], missed: [] },
      evaluators,
    );
    const row = maskCase(plain, maskSensitiveData);

    if (!row.evaluators) return { row, warning: WARNINGS.empty };
    const retried = hasAnswer && (await scorer.score(answer, await scorer.prepare(row.evaluators)));
    const passes = retried && retried.status !== 'failed';
    return { row, warning: passes ? WARNINGS.lenient : undefined };
  };
}
