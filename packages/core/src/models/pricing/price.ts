import type { TokenPrices } from '../../contract/calls/catalog.ts';
import type { Usage } from '../../measure/usage/usage.ts';

/** US dollars per million tokens. With tiers, the size of the prompt picks one rate for the whole call. */
export type Rate = number | { base: number; tiers: readonly { start: number; price: number }[] };

/** Where a price came from. */
export interface PriceSource {
  kind: 'config' | 'catalog' | 'table';
  /** Such as `genai-prices: openai/gpt-4o-mini`. */
  name: string;
  url?: string;
  updated_at?: string;
}

export interface Price {
  input: Rate;
  output: Rate;
  /** Without a rate of their own, cached tokens cost the same as other input. */
  cacheRead?: Rate;
  cacheWrite?: Rate;
  /** US dollars for each call. */
  perCall?: number;
  source: PriceSource;
}

export function statedPrice(prices: TokenPrices, source: PriceSource): Price | undefined {
  if (prices.input_price_per_1m === undefined) return undefined;
  return {
    input: prices.input_price_per_1m,
    output: prices.output_price_per_1m ?? 0,
    cacheRead: prices.cached_input_price_per_1m,
    cacheWrite: prices.cache_write_price_per_1m,
    source,
  };
}

/** `undefined` when a count that has a price is missing, since half a cost would read as a saving. */
export function costOf(price: Price, usage: Usage): number | undefined {
  const { input_tokens: input, output_tokens: output = price.output === 0 ? 0 : undefined } = usage;
  if (input === undefined || output === undefined) return undefined;
  const read = Math.min(usage.cached_tokens ?? 0, input);
  const written = Math.min(usage.cache_write_tokens ?? 0, input - read);
  const perMillion =
    (input - read - written) * rateAt(price.input, input) +
    read * rateAt(price.cacheRead ?? price.input, input) +
    written * rateAt(price.cacheWrite ?? price.input, input) +
    output * rateAt(price.output, input);
  return perMillion / 1e6 + (price.perCall ?? 0);
}

function rateAt(rate: Rate, inputTokens: number): number {
  if (typeof rate === 'number') return rate;
  return rate.tiers.findLast(({ start }) => inputTokens > start)?.price ?? rate.base;
}
