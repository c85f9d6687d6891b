import { costOf, priceFor } from '../models/pricing/price.ts';
import type { Pricer } from '../models/pricing/pricer.ts';
import type { LoggedCall } from './format.ts';
import { addName, type ReadLog } from './read-log.ts';

/** These run a model on the user's own hardware, where a vendor's price does not apply. */
const SELF_HOSTED = /ollama|vllm|llama.?cpp|lm.?studio|local|self.?hosted|mock/i;

/** An answer to no input was not measured, and must not pass for a free one. */
export function needsPrice({ cost_usd, input_tokens, labels, status }: LoggedCall): boolean {
  const isCounted = input_tokens !== undefined && (input_tokens > 0 || status === 'error');
  return cost_usd === undefined && isCounted && labels.model !== undefined;
}

/** At the latest price whenever the call was made, so that a vendor's price change is not blamed on a commit. */
export function estimateCost(call: LoggedCall, pricer: Pricer, log: ReadLog): void {
  const { model = '', provider } = call.labels;
  const price = SELF_HOSTED.test(provider ?? '') ? undefined : (pricer({ model, provider }) ?? pricer({ model }));
  if (!price) addName(log.unpricedModels, model);
  const [cost, source] = price ? [costOf(price, call), priceFor(price, call)?.source] : [];
  if (cost === undefined || !source) {
    const factors = Object.entries(call.price_factors ?? {}).map(([name, value]) =>
      name === 'tier' ? `the ${value} tier` : name === 'inference_geo' ? `inference in ${value}` : name,
    );
    if (price && factors.length > 0) addName(log.unpricedModels, `${model} with ${factors.join(', ')}`);
    return;
  }
  call.cost_usd = cost;
  call.cost_estimated = true;
  const key = `${model}\n${source.name}`;
  if (!log.prices.has(key)) log.prices.set(key, { ...source, model });
}
