import { type CallScorer, createCallScorer, withScores } from '../evaluators/calls.ts';
import { createScorer } from '../evaluators/scorer.ts';
import type { Observation } from '../observation.ts';
import type { Policy } from '../policy/policy.ts';
import { addObservation, type Tally } from '../summary/tally.ts';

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
