// What a call used and cost.

import { getOrCreate } from '@llm-gate/core/base';
import { tidy, totalUsage, type Usage } from '@llm-gate/core/measure';
import {
  type Completion,
  costOf,
  inputTokensOf,
  isApplication,
  type ModelConfig,
  outputTokensOf,
  type Price,
  type ProviderReply,
  type ProviderRequest,
  priceOfNamedModel,
} from '@llm-gate/core/models';
import { type ModelStep, modelStepsIn, type WorkStep } from '@llm-gate/core/trace';
import { chargeOf } from '../calls/budget.ts';
import type { Bill } from '../calls/call.ts';
import { lazyCounter, whenQuiet } from '../calls/quiet.ts';
import type { ConnectOptions } from './options.ts';

type Biller = (completion: Completion, request: ProviderRequest) => Promise<Bill & Pick<ProviderReply, 'vendorsTools'>>;

export function biller(config: ModelConfig, priceOf: (completion: Completion) => Promise<Price | undefined>): Biller {
  const counter = lazyCounter(config);
  return async (completion, request) => {
    let { usage } = completion;
    // Some servers send zeros in place of usage, and no answered call has them.
    const tokensEstimated = !completion.failure && !(usage?.input_tokens && usage.output_tokens);
    if (tokensEstimated) {
      const count = await counter();
      usage = {
        ...usage,
        input_tokens: usage?.input_tokens || inputTokensOf(count, config, request),
        output_tokens: usage?.output_tokens || outputTokensOf(count, completion),
      };
    }
    const vendorsTools = isApplication(config) ? undefined : completion.steps;
    return { usage, tokensEstimated, vendorsTools, ...chargeOf(completion, usage, await priceOf(completion)) };
  };
}

/** The prices of the models that an application names, or is seen to call. */
export function namedPrices(
  config: ModelConfig,
  { catalog }: ConnectOptions,
): (model: string, address?: string) => Promise<Price | undefined> {
  const prices = new Map<string, Promise<Price | undefined>>();
  // Loading the table would delay the calls under way.
  return (model, address) =>
    getOrCreate(prices, `${model} ${address}`, () =>
      whenQuiet(() => priceOfNamedModel(config, model, catalog, Date.now(), address)),
    );
}

/** What an application says of its cost, usage or model wins. The rest comes from the calls that were seen inside it. */
export function applicationBiller(config: ModelConfig, price: Price | undefined, options: ConnectOptions): Biller {
  const priceOf = namedPrices(config, options);
  const asReported = biller(config, async ({ model, cost_usd, failure }) => {
    if (model === undefined) return price;
    const named = await priceOf(model);
    if (cost_usd === undefined && !failure) options.onNamedModel?.(model, named?.source);
    return named;
  });
  const priced = async (step: WorkStep): Promise<WorkStep> => {
    if (step.kind !== 'model' || step.cost_usd !== undefined || step.input_tokens === undefined) return step;
    const named = step.model === undefined ? price : await priceOf(step.model);
    if (step.model !== undefined) options.onNamedModel?.(step.model, named?.source);
    const cost_usd = named && costOf(named, usageOf(step));
    return cost_usd === undefined ? step : { ...step, cost_usd, cost_estimated: true };
  };

  return async (completion, request) => {
    const steps = completion.steps && (await Promise.all(completion.steps.map(priced)));
    const calls = modelStepsIn(steps ?? []).filter(({ error, input_tokens }) => !error || input_tokens !== undefined);
    const { cost_usd, usage: own, model, unseen } = completion;
    const hasUsage = Boolean(own?.input_tokens || own?.output_tokens);
    if (calls.length === 0 && unseen === undefined) return { ...(await asReported(completion, request)), steps };

    const seen = unseen === undefined ? totalOf(calls) : {};
    const models = [...new Set(calls.flatMap((call) => (call.embedding ? [] : (call.model ?? []))))];
    const namesAnother = model !== undefined && !models.some((one) => one.includes(model));
    if (!hasUsage && !(namesAnother && seen.usage))
      return { ...seen, ...(cost_usd !== undefined && { cost_usd, cost_estimated: undefined }), steps };
    const usage = hasUsage ? own : seen.usage;
    const only = models.length === 1 ? models[0] : undefined;
    const bill = await asReported({ ...completion, usage, model: model ?? only }, request);
    // Tokens of several models have no one price.
    const isUnpriced = bill.cost_usd === undefined && model === undefined;
    return { ...bill, ...(isUnpriced && { cost_usd: seen.cost_usd, cost_estimated: seen.cost_estimated }), steps };
  };
}

/** A total that lacks a call would pass a limit that the whole might not. */
function totalOf(calls: ModelStep[]): Bill {
  const cost = calls.reduce((sum, { cost_usd = Number.NaN }) => sum + cost_usd, 0);
  return {
    usage: totalUsage(calls.map(usageOf)),
    tokensEstimated: calls.some(({ tokens_estimated }) => tokens_estimated),
    ...(!Number.isNaN(cost) && {
      cost_usd: tidy(cost),
      cost_estimated: calls.some(({ cost_estimated }) => cost_estimated) || undefined,
    }),
  };
}

function usageOf({ input_tokens, output_tokens, cached_tokens, cache_write_tokens, embedding }: ModelStep): Usage {
  return {
    input_tokens,
    output_tokens: output_tokens ?? (embedding ? 0 : undefined),
    cached_tokens,
    cache_write_tokens,
  };
}
