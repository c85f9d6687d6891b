import type { Policy } from '../contract/policy/policy.ts';
import type { Observation } from '../measure/observation.ts';
import { addObservation, type Tally } from '../measure/summary/tally.ts';
import { type CallScorer, createCallScorer, withScores } from '../scoring/evaluators/calls.ts';
import { createScorer } from '../scoring/evaluators/scorer.ts';

/** Scores calls with the evaluators that need no provider, and adds them to the tally. */
export async function scoreInto(
  tally: Tally,
  calls: Observation[],
  policy: Policy,
): Promise<ReturnType<CallScorer['finish']>> {
  const scorer = await createCallScorer(policy, createScorer({ contentMode: 'metadata-only' }));
  for (const call of calls) {
    const result = await scorer.score(call);
    addObservation(tally, result ? withScores(call, result) : call);
  }
  return scorer.finish();
}
