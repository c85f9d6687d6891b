import {
  calcPrice,
  findProvider,
  type ModelPrice,
  type PriceCalculation,
  type PriceContext,
} from '@pydantic/genai-prices';
import { getOrCreate } from '../../base/maps.ts';
import { PRICES_DATE } from '../vendor-data.ts';
import type { Price, PriceQuery, Rate } from './price.ts';

/** Later than any change in the table, and at midday, outside the off-peak hours that some vendors have. */
const LATEST = Date.UTC(2100, 0, 1, 12);
/** Prices change on a date, or at a full or half hour. */
const PERIOD_MS = 30 * 60_000;
/** These bill every batch at half, also for the older models that the table has no batch price for. */
const HALF_PRICE_BATCHES = ['openai', 'azure', 'anthropic'];
/** What Claude's tokens cost more where a call must stay in one region. The table has only the global prices. */
const REGIONAL_PREMIUM = 1.1;
const MOST_REMEMBERED = 10_000;

/** A price, or for a model whose price depends on the time, one for each period. */
const remembered = new Map<string, Price | undefined | 'varies'>();

export function listedPrice(query: PriceQuery): Price | undefined {
  const key = `${query.provider}\n${query.url}\n${query.region}\n${query.model}`;
  const price = remember(key, () => {
    return Array.isArray(findListing(query, LATEST)?.model.prices) ? 'varies' : priceAt(query, LATEST);
  });
  if (price !== 'varies') return price;
  const period = Math.floor(Math.min(query.timestamp ?? LATEST, LATEST) / PERIOD_MS);
  return remember(`${period}\n${key}`, () => priceAt(query, period * PERIOD_MS)) as Price | undefined;
}

function remember(key: string, find: () => Price | undefined | 'varies'): Price | undefined | 'varies' {
  const known = remembered.get(key);
  if (known !== undefined || remembered.has(key)) return known;
  if (remembered.size >= MOST_REMEMBERED) remembered.clear();
  const found = find();
  remembered.set(key, found);
  return found;
}

function priceAt(query: PriceQuery, time: number): Price | undefined {
  const listing = findListing(query, time);
  const standard = listing && localPriceOf(listing, query);
  if (!standard) return undefined;
  const findTier = (tier: string): Price | undefined => {
    const context: PriceContext = tier === 'batch' ? { processing: tier } : { service_tier: tier };
    // The table answers with the standard rates for a tier that it lacks, or lacks for that date.
    const variant = [time, LATEST]
      .map((when) => [findListing(query, when, context), findListing(query, when)])
      .find(([onTier, usual]) => JSON.stringify(onTier?.model_price) !== JSON.stringify(usual?.model_price))?.[0];
    const isHalved = tier === 'batch' && HALF_PRICE_BATCHES.includes(listing.provider.id);
    const found = variant ?? (isHalved ? scaled(listing, 0.5) : undefined);
    return found && localPriceOf(found, query, `, ${tier} tier`);
  };
  const tiers = new Map<string, Price | undefined>();
  return { ...standard, onTier: (tier) => getOrCreate(tiers, tier, () => findTier(tier)) };
}

/** Anthropic's replies say where a call ran, and Vertex's address does. Bedrock's model ids have prices of their own. */
function localPriceOf(listing: PriceCalculation, { region = 'global' }: PriceQuery, note = ''): Price | undefined {
  const regional = (name: string): Price | undefined =>
    priceOf(scaled(listing, REGIONAL_PREMIUM), `${note}, in ${name}`);
  const { provider, model } = listing;
  // Vertex adds it from Claude 4.5 on. The table's names of the older models start with their number.
  if (provider.id === 'google' && region !== 'global' && /^claude-\D/.test(model.id)) return regional(region);
  const price = priceOf(listing, note);
  if (!price || provider.id !== 'anthropic') return price;
  const inUs = regional('us');
  return { ...price, inGeo: (geo) => (geo === 'us' ? inUs : undefined) };
}

/** Changes the rates of tokens, and not those of searches. */
function scaled(listing: PriceCalculation, factor: number): PriceCalculation {
  const scale = (rate: ModelPrice[string] = 0): ModelPrice[string] =>
    typeof rate === 'number'
      ? rate * factor
      : { base: rate.base * factor, tiers: rate.tiers.map(({ start, price }) => ({ start, price: price * factor })) };
  const rates = Object.entries(listing.model_price).map(([key, rate]) => [
    key,
    key.endsWith('_mtok') ? scale(rate) : rate,
  ]);
  return { ...listing, model_price: Object.fromEntries(rates) };
}

function findListing(
  { model, provider, url }: PriceQuery,
  time: number,
  priceContext?: PriceContext,
): PriceCalculation | null {
  const from = (providerId: string): PriceCalculation | null =>
    calcPrice({}, model, { providerId, timestamp: new Date(time), priceContext });
  const vendor = provider ?? (url && findProvider({ providerApiUrl: url })?.id);
  if (vendor) return from(vendor);
  // "litellm" goes by the name, with or without a `vendor/` before it. It misses OpenAI's embedding models.
  return from('litellm') ?? from('openai');
}

function priceOf({ model, provider, model_price: rates }: PriceCalculation, note: string): Price | undefined {
  // An entry without rates is either free or not sold by the token, and only its name tells which.
  const input = rates.input_mtok ?? (model.id.endsWith(':free') ? 0 : undefined);
  if (input === undefined) return undefined;
  // Google lists a rate for audio only where it differs from that for text.
  const ifSame = (rate: Rate | undefined): Rate | undefined =>
    provider.id === 'google' && rates.input_audio_mtok === undefined ? rate : undefined;
  const perMillion = (perThousand: unknown): Rate | undefined =>
    typeof perThousand === 'number' ? perThousand * 1000 : undefined;
  return {
    input,
    output: rates.output_mtok ?? 0,
    cacheRead: rates.cache_read_mtok,
    cacheWrite: rates.cache_write_mtok,
    factors: {
      cache_write_1h_tokens: rates.cache_write_1h_mtok,
      input_audio_tokens: rates.input_audio_mtok ?? ifSame(input),
      cached_audio_tokens: rates.cache_audio_read_mtok ?? ifSame(rates.cache_read_mtok),
      output_audio_tokens: rates.output_audio_mtok,
      output_image_tokens: rates.output_image_mtok,
      web_searches: perMillion(rates.web_searches_kcount),
      file_searches: perMillion(rates.storage_searches_kcount),
    },
    perCall: typeof rates.requests_kcount === 'number' ? rates.requests_kcount / 1000 : undefined,
    source: {
      kind: 'table',
      name: `genai-prices: ${provider.id}/${model.id}${note}`,
      url: provider.pricing_urls?.[0],
      updated_at: PRICES_DATE,
    },
  };
}
