import { calcPrice, findProvider, type PriceCalculation } from '@pydantic/genai-prices';
import type { Price } from './price.ts';
import type { PriceQuery } from './pricer.ts';

/** Later than any change in the table, and at midday, outside the off-peak hours that some vendors have. */
const LATEST = Date.UTC(2100, 0, 1, 12);
/** Prices change on a date, or at a full or half hour. */
const PERIOD_MS = 30 * 60_000;
const MOST_REMEMBERED = 10_000;

/** A price, or for a model whose price depends on the time, one for each period. */
const remembered = new Map<string, Price | undefined | 'varies'>();

export function listedPrice(query: PriceQuery): Price | undefined {
  const key = `${query.provider}\n${query.url}\n${query.model}`;
  const price = remember(key, () => {
    const listing = findListing(query, LATEST);
    return Array.isArray(listing?.model.prices) ? 'varies' : priceOf(listing);
  });
  if (price !== 'varies') return price;
  const period = Math.floor(Math.min(query.timestamp ?? LATEST, LATEST) / PERIOD_MS);
  return remember(`${period}\n${key}`, () => priceOf(findListing(query, period * PERIOD_MS))) as Price | undefined;
}

function remember(key: string, find: () => Price | undefined | 'varies'): Price | undefined | 'varies' {
  const known = remembered.get(key);
  if (known !== undefined || remembered.has(key)) return known;
  if (remembered.size >= MOST_REMEMBERED) remembered.clear();
  const found = find();
  remembered.set(key, found);
  return found;
}

function findListing({ model, provider, url }: PriceQuery, time: number): PriceCalculation | null {
  const from = (providerId: string): PriceCalculation | null =>
    calcPrice({}, model, { providerId, timestamp: new Date(time) });
  const vendor = provider ?? (url && findProvider({ providerApiUrl: url })?.id);
  if (vendor) return from(vendor);
  // "litellm" goes by the name, with or without a `vendor/` before it. It misses OpenAI's embedding models.
  return from('litellm') ?? from('openai');
}

function priceOf(listing: PriceCalculation | null): Price | undefined {
  if (!listing) return undefined;
  const { model, provider, model_price: rates } = listing;
  // An entry without rates is either free or not sold by the token, and only its name tells which.
  const input = rates.input_mtok ?? (model.id.endsWith(':free') ? 0 : undefined);
  if (input === undefined) return undefined;
  return {
    input,
    output: rates.output_mtok ?? 0,
    cacheRead: rates.cache_read_mtok,
    cacheWrite: rates.cache_write_mtok,
    perCall: typeof rates.requests_kcount === 'number' ? rates.requests_kcount / 1000 : undefined,
    source: { kind: 'table', name: `genai-prices: ${provider.id}/${model.id}`, url: provider.pricing_urls?.[0] },
  };
}
