import type { Answer } from '../../contract/evaluators/evaluator.ts';
import type { EvaluatorType, MetricsFile, WrittenEvaluator } from '../../contract/evaluators/evaluator-file.ts';
import { has } from './prepare.ts';
import { EVALUATORS } from './table.ts';
import { isTermEvaluator } from './text.ts';

export const OVERALL_PARTS: EvaluatorType[] = ['relevance', 'groundedness', 'coverage', 'policy_compliance'];

/**
 * Adds the metrics that a context or an expected answer makes possible. They decide the case only where the user's
 * own evaluators do not. A judge does not displace the overall score, so that a run with no key still checks something.
 */
export function withDefaultEvaluators(
  own: readonly WrittenEvaluator[],
  row: Pick<Answer, 'contexts' | 'reference'>,
  metrics: MetricsFile = {},
): WrittenEvaluator[] {
  let list = withMetrics(own, metrics);
  const lacks = (wanted: EvaluatorType): boolean => !own.some(({ type, name }) => type === wanted || name === wanted);
  const weighted = (): WrittenEvaluator[] => list.filter(({ weight = 1 }) => weight > 0);

  if (has(row, 'contexts')) {
    list.push(...OVERALL_PARTS.filter(lacks).map((type) => ({ type, weight: 0 })));
    if (lacks('overall')) {
      const decides = weighted().every((written) => isTermEvaluator(written) || EVALUATORS[written.type]?.calls);
      // Term rules are a part of the overall score, and must not count twice.
      if (decides) list = list.map((written) => (isPlainTermRule(written) ? { weight: 0, ...written } : written));
      list.push({ type: 'overall', weight: Number(decides), ...metrics });
    }
  }
  if (has(row, 'reference') && lacks('token_f1')) list.push({ type: 'token_f1', weight: Number(!weighted().length) });
  return list;
}

/** What an `overall` evaluator states for itself comes first. */
export function withMetrics(list: readonly WrittenEvaluator[], metrics?: MetricsFile): WrittenEvaluator[] {
  return list.map((written) => (written.type === 'overall' ? { ...metrics, ...written } : written));
}

const isPlainTermRule = (written: WrittenEvaluator): boolean => isTermEvaluator(written) && !written.negate;
