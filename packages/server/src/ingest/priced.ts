import type { Observation } from '@llm-gate/core/observation';
import type { Pricer } from '@llm-gate/core/pricing/pricer';
import { estimateCost, needsPrice } from '@llm-gate/core/telemetry/estimate-cost';
import { createReadLog } from '@llm-gate/core/telemetry/read-log';

/** As the gate prices a call that reports no cost, so that the overview and a verdict agree. */
export function priced(observation: Observation, pricer: Pricer): Observation {
  if (!needsPrice(observation)) return observation;
  const call = { ...observation };
  estimateCost(call, pricer, createReadLog());
  return call;
}
