import { dirname } from 'node:path';
import type { Policy } from '@llm-gate/core/contract/policy/policy';
import { DEFAULT_SCORING } from '@llm-gate/core/contract/policy/scoring';
import { type CallScorer, createCallScorer, withScores } from '@llm-gate/core/scoring/evaluators/calls';
import { type OpenScorerOptions, openScorer } from './open-scorer.ts';

export { withScores };

export interface PolicyScorer extends CallScorer {
  /** How many calls of `score` may usefully be under way at once. */
  concurrency: number;
  close(): Promise<void>;
}

/** Validates a policy's `scoring`, and connects what it names. Paths in it start at the policy's folder. */
export async function openPolicyScorer(
  policy: Policy,
  { env, dryRun }: Pick<OpenScorerOptions, 'env' | 'dryRun'>,
): Promise<PolicyScorer> {
  const { judge, embedder, source, concurrency } = policy.scoring ?? DEFAULT_SCORING;
  const directory = dirname(policy.file ?? '.');
  const contentMode = 'metadata-only';
  const scorer = await openScorer({ judge, embedder, directory, env, dryRun, contentMode, sourceOf: () => source });
  try {
    const calls = await createCallScorer(policy, scorer);
    const waits = calls.evaluators.some(({ judged, type }) => judged || type === 'javascript');
    return { ...calls, concurrency: waits ? concurrency : 1, close: scorer.close };
  } catch (error) {
    await scorer.close();
    throw error;
  }
}
