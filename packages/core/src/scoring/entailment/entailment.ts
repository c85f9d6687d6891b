import type { Evaluate } from '../../contract/evaluators/evaluator.ts';
import type { Judges } from '../judges/judges.ts';
export const ENTAILED = 0.5;

export function entailment(judges: Judges): Evaluate {
  return async ({ contexts = [], response }) => ({
    score: (await judges.check(contexts.join(' '), response)).supported,
    reason: '',
  });
}
