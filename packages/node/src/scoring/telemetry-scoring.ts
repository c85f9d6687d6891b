import type { Policy } from '@llm-gate/core/contract/policy/policy';
import type { Check } from '@llm-gate/core/contract/report/check';
import type { JudgeSpend } from '@llm-gate/core/contract/report/judge-spend';
import type { Notice } from '@llm-gate/core/contract/report/report';
import type { Observation } from '@llm-gate/core/measure/observation';
import type { Environment } from '@llm-gate/core/models/providers/keys';
import { scoresText } from '@llm-gate/core/sources/telemetry/settings';

/** Scores the answers in one stream of telemetry. */
export interface TelemetryScoring {
  /** How many calls of `score` may usefully be under way at once. */
  concurrency: number;
  /** Takes an observation with its text. One that has none, or is not sampled, comes back as it was. */
  score(observation: Observation): Promise<Observation>;
  finish(): { checks: Check[]; notices: Notice[]; judge?: JudgeSpend };
  /** Ends connections and child processes. Idle ones do not keep the process alive. */
  close(): Promise<void>;
}

/** `undefined` when the policy asks for no score, so that text need not be read at all. */
export async function prepareScoring(
  policy: Policy,
  { env }: { env?: Environment },
): Promise<TelemetryScoring | undefined> {
  if (!scoresText(policy)) return undefined;
  const { openPolicyScorer, withScores } = await import('./policy-scorer.ts');
  const scorer = await openPolicyScorer(policy, { env });
  return {
    concurrency: scorer.concurrency,
    async score(observation) {
      const result = await scorer.score(observation);
      return result ? withScores(observation, result) : observation;
    },
    finish: scorer.finish,
    close: scorer.close,
  };
}
