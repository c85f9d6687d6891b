import { type EvaluatorType, type Policy, type WrittenEvaluator, withoutRawTags } from '@llm-gate/core/policy';
import { EVALUATORS, evaluatorsOfPolicy, withMetrics } from '@llm-gate/core/scoring';

const ALWAYS: EvaluatorType[] = ['relevance', 'groundedness', 'coverage', 'overall'];
const WITH_A_JUDGE: EvaluatorType[] = ['faithfulness', 'answer_relevancy'];

/**
 * What the gate would score under the policy, and the keyless metrics besides. A judge that is configured and given
 * nothing to do gives EvalOps' two metrics. Where no evaluator has a weight, the overall score is the quality.
 */
export function evaluatorsFor(policy: Policy): WrittenEvaluator[] {
  const { scoring } = policy;
  // With no term rules, compliance would be 1 for every answer.
  const asked = evaluatorsOfPolicy(policy)
    .map(withoutRawTags)
    .filter(({ type }) => type !== 'policy_compliance' || scoring?.evaluators.length);
  const canCall = (type: EvaluatorType): boolean => (EVALUATORS[type].calls ?? []).every((role) => scoring?.[role]);
  const judged = asked.some(({ type }) => EVALUATORS[type]?.calls) ? [] : WITH_A_JUDGE.filter(canCall);
  const lacking = [...ALWAYS, ...judged].filter((type) => !asked.some((one) => (one.name ?? one.type) === type));
  const all = withMetrics([...asked, ...lacking.map((type) => ({ type, weight: 0 }))], scoring?.metrics);
  const hasWeight = all.some(({ weight = 1 }) => weight > 0);
  return all.map((one) => (hasWeight || one.type !== 'overall' ? one : { ...one, weight: 1 }));
}
