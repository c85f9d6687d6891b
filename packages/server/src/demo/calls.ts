import type { Observation } from '@llm-gate/core/measure';
import { randomLogNormal } from 'd3-random';
import type { DemoRoute } from './projects.ts';

/** How the made-up application behaves at one time. */
export interface Condition {
  slowdown: number;
  errorRate: number;
  inventionRate: number;
}

export const HEALTHY: Condition = { slowdown: 1, errorRate: 0.01, inventionRate: 0.06 };

const SMALL = { model: 'demo-small', slowdown: 0.8, usdPerToken: 0.6e-6, inventions: 1.3 };
const LARGE = { model: 'demo-large', slowdown: 1.4, usdPerToken: 5e-6, inventions: 0.4 };

export function inventCall(demo: DemoRoute, condition: Condition, random: () => number): Observation {
  const { model, slowdown, usdPerToken, inventions } = random() < 0.7 ? SMALL : LARGE;
  const exchange = demo.exchanges[Math.floor(random() * demo.exchanges.length)];
  const around = (median: number): number => Math.round(randomLogNormal.source(random)(Math.log(median), 0.3)());
  const asked = {
    labels: { route: demo.route, model, synthetic: 'true' },
    latency_ms: around(demo.medianMs * slowdown * condition.slowdown),
    prompt: exchange?.prompt,
    contexts: exchange && [exchange.context],
  };
  if (random() < condition.errorRate) {
    return { ...asked, status: 'error', error_type: random() < 0.6 ? 'rate_limit' : 'timeout' };
  }
  const [input_tokens, output_tokens] = [around(600), around(90)];
  return {
    ...asked,
    status: 'success',
    input_tokens,
    output_tokens,
    cost_usd: Number(((input_tokens + 4 * output_tokens) * usdPerToken).toFixed(7)),
    response: random() < condition.inventionRate * inventions ? exchange?.invented : exchange?.grounded,
  };
}
