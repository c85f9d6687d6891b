import { metricOf } from '../../measure/metrics/metrics.ts';
import type { EvaluatorType, WrittenEvaluator } from '../../policy/evaluator-file.ts';
import type { Policy } from '../../policy/policy.ts';
import { measuresChecked } from '../../policy/resolve.ts';
import { OVERALL_PARTS, withMetrics } from './defaults.ts';
import { isEvaluatorType } from './prepare.ts';
import { EVALUATORS } from './table.ts';

/** The overall score, which decides, and its parts. */
const DEFAULT_CALL_EVALUATORS: WrittenEvaluator[] = [
  ...OVERALL_PARTS.map((type) => ({ type, weight: 0 })),
  { type: 'overall' },
];

/**
 * What scores telemetry under a policy: the evaluators that it lists, and one for each other score that it checks.
 * The latter have no weight, since it is the policy's limit that judges them.
 */
export function evaluatorsOfPolicy(policy: Policy): WrittenEvaluator[] {
  const { scoring } = policy;
  const listed = scoring?.evaluators ?? [];
  // A score that needs a setting or a model which the policy lacks may still be recorded in the telemetry.
  const canScore = (type: EvaluatorType): boolean => {
    const { calls = [], settings = [] } = EVALUATORS[type];
    return !settings.includes('value') && calls.every((role) => scoring?.[role]);
  };
  const implied = [...measuresChecked(policy)]
    .filter(isEvaluatorType)
    .filter((type) => canScore(type) && !listed.some((written) => written.type === type && !written.negate))
    .map((type) => ({ type, weight: 0, source: scoring?.source }));
  return withMetrics(
    listed.length + implied.length > 0 ? [...listed, ...implied] : DEFAULT_CALL_EVALUATORS,
    scoring?.metrics,
  );
}

/** Whether a limit on the measure can block, so that the gate cannot do without it. */
export function blocksOn({ global, sections }: Policy, measure: string): boolean {
  return [global, ...sections]
    .flatMap(({ limits }) => limits)
    .some(({ metric, severity }) => severity === 'fail' && metricOf(metric).measure === measure);
}
