import { dirname } from 'node:path';
import { DEFAULT_SCORING, judgesOf, type Policy } from '@llm-gate/core/policy';
import { type CallScorer, createCallScorer } from '@llm-gate/core/scoring';
import { type OpenScorerOptions, openScorer } from './open-scorer.ts';

export interface PolicyScorer extends CallScorer {
  close(): Promise<void>;
}

/** Validates a policy's `scoring`, and connects what it names. Paths in it start at the policy's folder. */
export async function openPolicyScorer(
  policy: Policy,
  { env, budget, dryRun, onProgress }: Pick<OpenScorerOptions, 'env' | 'budget' | 'dryRun' | 'onProgress'>,
): Promise<PolicyScorer> {
  const scoring = policy.scoring ?? DEFAULT_SCORING;
  const folder = dirname(policy.file ?? '.');
  const contentMode = 'metadata-only';
  const scorer = await openScorer({
    ...judgesOf(scoring),
    concurrency: scoring.concurrency,
    env,
    budget,
    dryRun,
    onProgress,
    folder,
    contentMode,
    sourceOf: () => scoring.source,
  });
  try {
    return { ...(await createCallScorer(policy, scorer)), close: scorer.close };
  } catch (error) {
    await scorer.close();
    throw error;
  }
}
