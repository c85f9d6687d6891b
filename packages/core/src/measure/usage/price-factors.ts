import { amountOf, type Fields, fieldsOf, itemsOf, textOf } from '../../base/fields.ts';
import { bareName } from '../../base/values/lookup.ts';
import { decoded } from '../../base/values/values.ts';

/** What sets a call's price besides its token counts. An ordinary call has none of these. */
export interface PriceFactors {
  /** A service tier other than the standard one, such as `priority`, `flex` or `batch`. */
  tier?: string;
  /** The geography that Anthropic kept the call within, such as `us`. */
  inference_geo?: string;
  /** The part of the cache writes that is kept for an hour. */
  cache_write_1h_tokens?: number;
  cache_write_12h_tokens?: number;
  /** Part of the input, whether cached or not. */
  input_audio_tokens?: number;
  cached_audio_tokens?: number;
  output_audio_tokens?: number;
  output_image_tokens?: number;
  web_searches?: number;
  file_searches?: number;
  /** Work on the vendor's side that is billed by something no reply states, such as a container's hours. */
  other_charges?: number;
}

export type FactorCount = Exclude<keyof PriceFactors, 'tier' | 'inference_geo'>;

export const FACTOR_COUNTS: readonly FactorCount[] = [
  'cache_write_1h_tokens',
  'cache_write_12h_tokens',
  'input_audio_tokens',
  'cached_audio_tokens',
  'output_audio_tokens',
  'output_image_tokens',
  'web_searches',
  'file_searches',
  'other_charges',
];

const STANDARD_TIER = /^(|default|standard|auto|ondemand|none|null|(traffictype)?unspecified)$/;
const ANYWHERE = /^(|global|notavailable|none|null)$/;

/** `undefined` for the standard tier, under any of its names. Vertex writes `ON_DEMAND_PRIORITY`. */
export function tierOf(name: unknown): string | undefined {
  if (typeof name !== 'string') return undefined;
  const bare = bareName(name);
  return STANDARD_TIER.test(bare) ? undefined : bare.replace(/^ondemand/, '');
}

/** Keeps the factors that are valid and make a difference. Of two sources, the later wins where both have one. */
export function priceFactors(...sources: unknown[]): PriceFactors | undefined {
  let factors: PriceFactors | undefined;
  for (const source of sources) {
    if (source === undefined) continue;
    const given = fieldsOf(decoded(source));
    const tier = tierOf(given.tier);
    if (tier) factors = { ...factors, tier };
    const inference_geo = typeof given.inference_geo === 'string' ? bareName(given.inference_geo) : '';
    if (!ANYWHERE.test(inference_geo)) factors = { ...factors, inference_geo };
    for (const name of FACTOR_COUNTS) if (amountOf(given[name])) factors = { ...factors, [name]: given[name] };
  }
  return factors;
}

/** The factors that a reply has outside its usage: its tier, and the tools that the vendor ran. */
export function factorsBesideUsage(reply: Fields): PriceFactors {
  const items = itemsOf(reply.output);
  const count = (...types: unknown[]): number => items.filter(({ type }) => types.includes(type)).length;
  // Opening a page, or looking within one, is not billed as a search.
  const isSearch = ({ type, action }: Fields): boolean =>
    type === 'web_search_call' && (fieldsOf(action).type ?? 'search') === 'search';
  return {
    tier: textOf(reply.service_tier ?? fieldsOf(reply.serviceTier).type ?? reply.serviceTier),
    web_searches: items.filter(isSearch).length + groundingSearches(reply),
    file_searches: count('file_search_call'),
    other_charges: count('code_interpreter_call', 'image_generation_call'),
  };
}

/** Gemini bills each query since version 3, and each grounded prompt before that. */
function groundingSearches({ candidates, modelVersion, model_version }: Fields): number {
  const [{ groundingMetadata, grounding_metadata } = {}] = itemsOf(candidates);
  const { webSearchQueries, web_search_queries } = fieldsOf(groundingMetadata ?? grounding_metadata);
  const { length } = itemsOf(webSearchQueries ?? web_search_queries);
  return length > 0 && /gemini-[12]\./.test(String(modelVersion ?? model_version)) ? 1 : length;
}
