import { costOf } from '../../models/pricing/price.ts';
import type { Pricer } from '../../models/pricing/pricer.ts';
import type { LoggedCall } from './format.ts';
import { addName, type ReadLog } from './read-log.ts';

/** What OpenAI and Anthropic charge for a batch, as a share of the list price. */
const BATCH_SHARE = 0.5;

/** These run a model on the user's own hardware, where a vendor's price does not apply. */
const SELF_HOSTED = /ollama|vllm|llama.?cpp|lm.?studio|local|self.?hosted|mock/i;

export function needsPrice({ cost_usd, input_tokens, labels }: LoggedCall): boolean {
  return cost_usd === undefined && input_tokens !== undefined && labels.model !== undefined;
}

/** At the latest price whenever the call was made, so that a vendor's price change is not blamed on a commit. */
export function estimateCost(call: LoggedCall, pricer: Pricer, log: ReadLog): void {
  const { model = '', provider } = call.labels;
  const price = SELF_HOSTED.test(provider ?? '') ? undefined : (pricer({ model, provider }) ?? pricer({ model }));
  if (!price) addName(log.unpricedModels, model);
  const cost = price && costOf(price, call);
  if (!price || cost === undefined) return;
  call.cost_usd = call.batch ? cost * BATCH_SHARE : cost;
  call.cost_estimated = true;
  const name = call.batch ? `${price.source.name}, halved for a batch` : price.source.name;
  const key = `${model}\n${name}`;
  if (!log.prices.has(key)) log.prices.set(key, { ...price.source, name, model });
}
