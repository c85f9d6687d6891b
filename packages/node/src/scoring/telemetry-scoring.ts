import type { Check } from '@llm-gate/core/checks/check';
import type { JudgeSpend } from '@llm-gate/core/judges/spend';
import type { Observation } from '@llm-gate/core/observation';
import type { Policy } from '@llm-gate/core/policy/policy';
import type { Notice } from '@llm-gate/core/report/report';
import type { GateOptions } from '../gate-options.ts';

/** Scores the answers in one stream of telemetry. */
export interface TelemetryScoring {
  /** How many calls of `score` may usefully be under way at once. */
  concurrency: number;
  /** Takes an observation with its text. One that has none, or is not sampled, comes back as it was. */
  score(observation: Observation): Promise<Observation>;
  finish(): { checks: Check[]; notices: Notice[]; judge?: JudgeSpend };
}

/** `undefined` when the policy asks for no score, so that text need not be read at all. */
export async function prepareScoring(_policy: Policy, _options: GateOptions): Promise<TelemetryScoring | undefined> {
  return undefined;
}
