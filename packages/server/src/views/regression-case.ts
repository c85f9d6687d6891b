import { caseOf, type HarvestedCase } from '@llm-gate/core/api';
import type { Evaluator } from '@llm-gate/core/scoring';
import type { StoredTrace } from '../store/stored-trace.ts';

/** The row that `llm-gate harvest` would write, so that the two never add one question twice. */
export function regressionCase({ id, observation }: StoredTrace, evaluators: Evaluator[]): HarvestedCase | undefined {
  const { prompt } = observation;
  if (!prompt?.trim()) return undefined;
  return caseOf({ ...observation, prompt }, { reasons: [`From the trace ${id}.`], missed: [] }, evaluators);
}
