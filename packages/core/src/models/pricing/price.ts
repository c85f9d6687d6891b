import type { FactorCount, PriceFactors } from '../../measure/usage/price-factors.ts';
import type { Usage } from '../../measure/usage/usage.ts';
import type { TokenPrices } from './catalog.ts';

/** US dollars per million tokens. With tiers, the size of the prompt picks one rate for the whole call. */
export type Rate = number | { base: number; tiers: readonly { start: number; price: number }[] };

/** Where a price came from. */
export interface PriceSource {
  kind: 'config' | 'catalog' | 'table';
  /** Such as `genai-prices: openai/gpt-6-luna`. */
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
  /** A call that has one of these factors, and no rate for it, has no known cost. Searches are priced by the million too. */
  factors?: Partial<Record<FactorCount, Rate>>;
  /** The price on another service tier, if that is known. Without this function, the price holds on every tier. */
  onTier?(tier: string): Price | undefined;
  /** The same for a call that was kept within a geography. */
  inGeo?(geo: string): Price | undefined;
  /** US dollars for each call. */
  perCall?: number;
  source: PriceSource;
}

export function statedPrice(prices: TokenPrices, source: PriceSource): Price | undefined {
  const { input_price_per_1m: input, output_price_per_1m: output = 0, web_search_price_per_1k: searches } = prices;
  if (input === undefined) return undefined;
  const free = input === 0 && output === 0 ? 0 : undefined;
  return {
    input,
    output,
    cacheRead: prices.cached_input_price_per_1m,
    cacheWrite: prices.cache_write_price_per_1m,
    factors: {
      cache_write_1h_tokens: prices.cache_write_1h_price_per_1m ?? free,
      cache_write_12h_tokens: prices.cache_write_12h_price_per_1m ?? free,
      input_audio_tokens: prices.audio_input_price_per_1m ?? free,
      cached_audio_tokens: prices.audio_input_price_per_1m ?? free,
      output_audio_tokens: prices.audio_output_price_per_1m ?? free,
      output_image_tokens: free,
      web_searches: searches === undefined ? undefined : searches * 1000,
    },
    source,
  };
}

/** The price that applies on the service tier of a call, and in its geography. */
export function priceFor(price: Price, { price_factors }: Usage): Price | undefined {
  const { tier, inference_geo: geo } = price_factors ?? {};
  const onTier = tier && price.onTier ? price.onTier(tier) : price;
  return geo && onTier?.inGeo ? onTier.inGeo(geo) : onTier;
}

/** `undefined` when a count or a rate that the cost needs is missing, since half a cost would read as a saving. */
export function costOf(standard: Price, usage: Usage): number | undefined {
  const price = priceFor(standard, usage);
  const { input_tokens: input, output_tokens: output = price?.output === 0 ? 0 : undefined } = usage;
  if (!price || input === undefined || output === undefined) return undefined;
  const read = Math.min(usage.cached_tokens ?? 0, input);
  const written = Math.min(usage.cache_write_tokens ?? 0, input - read);
  const text = { fresh: input - read - written, read, written, output };
  let perMillion = 0;
  for (const [factor, count] of usage.price_factors ? takeFactors(text, usage.price_factors) : []) {
    const rate = price.factors?.[factor];
    if (rate === undefined) return undefined;
    perMillion += count * rateAt(rate, input);
  }
  perMillion +=
    text.fresh * rateAt(price.input, input) +
    text.read * rateAt(price.cacheRead ?? price.input, input) +
    text.written * rateAt(price.cacheWrite ?? price.input, input) +
    text.output * rateAt(price.output, input);
  return perMillion / 1e6 + (price.perCall ?? 0);
}

type TokenKinds = Record<'fresh' | 'read' | 'written' | 'output', number>;

/** How much there is of each factor. The tokens among them are taken out of `text`, so that each is billed once. */
function takeFactors(text: TokenKinds, factors: PriceFactors): [FactorCount, number][] {
  const take = (kind: keyof TokenKinds, count = 0): number => {
    const taken = Math.min(Math.max(count, 0), text[kind]);
    text[kind] -= taken;
    return taken;
  };
  const { input_audio_tokens: audio = 0 } = factors;
  // Audio that does not fit in the fresh input must have come from the cache.
  const cachedAudio = take('read', factors.cached_audio_tokens ?? audio - text.fresh);
  const counts: [FactorCount, number][] = [
    ['cached_audio_tokens', cachedAudio],
    ['input_audio_tokens', take('fresh', audio - cachedAudio)],
    ['cache_write_1h_tokens', take('written', factors.cache_write_1h_tokens)],
    ['cache_write_12h_tokens', take('written', factors.cache_write_12h_tokens)],
    ['output_audio_tokens', take('output', factors.output_audio_tokens)],
    ['output_image_tokens', take('output', factors.output_image_tokens)],
    ['web_searches', factors.web_searches ?? 0],
    ['file_searches', factors.file_searches ?? 0],
    ['other_charges', factors.other_charges ?? 0],
  ];
  return counts.filter(([, count]) => count > 0);
}

function rateAt(rate: Rate, inputTokens: number): number {
  if (typeof rate === 'number') return rate;
  return rate.tiers.findLast(({ start }) => inputTokens > start)?.price ?? rate.base;
}

export interface PriceQuery {
  model: string;
  /** Such as `openai`, `azure` or `openrouter`. Without it, the model's name tells the vendor. */
  provider?: string;
  /** The API's address, which tells the vendor where `provider` does not. */
  url?: string;
  /** A cloud's region, or `global`. */
  region?: string;
  /** When the call was made, in milliseconds since the epoch. Without it, the table's latest price applies. */
  timestamp?: number;
}
