import { OWN } from '../../measure/fields/own-attributes.ts';
import type { Observation } from '../../measure/observation.ts';
import type { Values } from './request.ts';

type Measured = Pick<Observation, 'latency_ms' | 'input_tokens' | 'output_tokens' | 'cost_usd' | 'cost_estimated'>;

/** What a case's call and a task's step have in common. */
export function measuredAttributes(measured: Measured): Values {
  return {
    'gen_ai.usage.input_tokens': measured.input_tokens,
    'gen_ai.usage.output_tokens': measured.output_tokens,
    [OWN.cost_usd]: measured.cost_usd,
    [OWN.cost_estimated]: measured.cost_estimated || undefined,
    // A span must have an end, so one that was never timed would otherwise read as instant.
    [OWN.untimed]: measured.latency_ms === undefined || undefined,
  };
}

/** `_OTHER` is the conventions' word for an error of no known class. */
export function errorAttributes(failed: boolean, type: string | undefined): Values {
  return { 'error.type': failed ? (type ?? '_OTHER') : undefined };
}

export function prefixed(prefix: string, values: Values = {}): Values {
  return Object.fromEntries(Object.entries(values).map(([key, value]) => [prefix + key, value]));
}
