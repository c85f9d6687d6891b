import type { Observation } from '@llm-gate/core/measure';
import type { Pricer } from '@llm-gate/core/models';
import { createReadLog, estimateCost, needsPrice, observationOf } from '@llm-gate/core/telemetry';

/** As the gate prices a call that reports no cost, so that the overview and a verdict agree. */
export function priced(observation: Observation, pricer: Pricer): Observation {
  const call = { ...observation };
  if (needsPrice(call)) estimateCost(call, pricer, createReadLog());
  return observationOf(call);
}
