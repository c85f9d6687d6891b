import { GateError } from '@llm-gate/core/base';
import type { Usage } from '@llm-gate/core/measure';
import type { ModelConfig } from '@llm-gate/core/models';
import { type Completion, costOf, type FailureType, isApplication, type Price, presetOf } from '@llm-gate/core/models';
import type { Bill, Middleware } from './call.ts';

/** The provider may have done the work and billed it, though its usage never arrived. */
const MAYBE_BILLED: FailureType[] = [
  'timeout',
  'cancelled',
  'invalid_reply',
  'reply_too_large',
  'empty_reply',
  'truncated',
];

/** Prices that the user set come first, then the charge that the provider states, then the offline table. */
export function chargeOf({ cost_usd: stated }: Completion, usage: Usage | undefined, price: Price | undefined): Bill {
  const listed = price && usage && costOf(price, usage);
  if (stated !== undefined && (listed === undefined || price?.source.kind === 'table')) return { cost_usd: stated };
  return listed === undefined ? {} : { cost_usd: listed, cost_estimated: true };
}

/** Where a call has no bound, the most expensive one so far stands in for it. */
export const withinBudget: Middleware = (next, { config, price, mostUsd, onceMetered }, { budget }) => {
  if (!budget || (config.provider === 'mock' && !price)) return next;
  if (!price && !presetOf(config).reportsCost) throw unpricedError(config);

  let dearest: number | undefined;
  let unpriced: GateError | undefined;
  let isMetered = false;
  const holds = new Set<(costUsd: number) => void>();
  // The calls inside an application would wait forever for what the call around them holds.
  void onceMetered?.then(() => {
    isMetered = true;
    for (const settle of holds) settle(0);
  });
  return async (request) => {
    const bound = mostUsd(request);
    // A gateway may charge more than the list price, or add to the prompt.
    const most = (): number | undefined =>
      isMetered ? 0 : dearest === undefined ? bound : Math.max(bound ?? 0, dearest);
    const settle = await budget.hold(most);
    holds.add(settle);
    let cost = 0;
    try {
      if (unpriced) throw unpriced;
      const result = await next(request);
      const { failure, model, metered_usd = 0, unseen, steps } = result.completion;
      const { cost_usd } = result;
      // An application that is seen to call models has answered without one.
      const isFree = isMetered && !steps && unseen === undefined;
      if (cost_usd !== undefined) dearest = Math.max(dearest ?? 0, cost_usd);
      else if (!failure && !isFree) unpriced ??= unpricedError(config, model, unseen);
      if (unpriced) throw unpriced;
      // An application may have called its model before it failed.
      const mayBeBilled = failure && (isApplication(config) || MAYBE_BILLED.includes(failure.type));
      cost = Math.max(0, (cost_usd ?? (mayBeBilled ? (most() ?? 0) : 0)) - metered_usd);
      return result;
    } finally {
      holds.delete(settle);
      settle(cost);
    }
  };
};

function unpricedError(config: ModelConfig, named?: string, unseen?: string): GateError {
  if (unseen) return new GateError(`the budget cannot be enforced inside "${config.id}", because ${unseen}.`);
  const problem =
    named !== undefined && isApplication(config)
      ? `"${config.id}" called ${named}, whose price is unknown. Add that to the pricing catalog, or return the cost.`
      : `the price of model "${config.id}" is unknown. ` +
        'Set its input_price_per_1m and output_price_per_1m, to 0 if it is free, and the price of any audio or searches.';
  return new GateError(`the budget cannot be enforced, because ${problem}`);
}
