import type { PricingCatalog } from '../../contract/calls/catalog.ts';
import type { ModelConfig } from '../../contract/calls/model-config.ts';
import { baseUrlOf, modelNameOf, PROVIDERS } from '../providers/presets.ts';
import { type Price, statedPrice } from './price.ts';
import { loadPricer } from './pricer.ts';

/** The catalog's price, else the model's own, else the offline table's. `price_override` puts the model's first. */
export async function priceOfModel(
  config: ModelConfig,
  catalog?: PricingCatalog,
  timestamp?: number,
): Promise<Price | undefined> {
  const own = statedPrice(config, {
    kind: 'config',
    name: config.pricing_source ?? 'config',
    url: config.pricing_source_url,
    updated_at: config.pricing_updated_at,
  });
  if (own && config.price_override) return own;
  return fromCatalog(config, catalog) ?? own ?? fromTable(config, timestamp);
}

function fromCatalog(config: ModelConfig, catalog?: PricingCatalog): Price | undefined {
  const find = (name?: string) => catalog?.models.find(({ id }) => id === name);
  const entry = find(config.id) ?? find(config.api_model);
  if (!entry) return undefined;
  const { source = 'pricing catalog', source_url: url, last_updated: updated_at } = entry;
  return statedPrice(entry, { kind: 'catalog', name: source, url, updated_at });
}

async function fromTable(config: ModelConfig, timestamp?: number): Promise<Price | undefined> {
  const { api, vendor, selfHosted } = PROVIDERS[config.provider];
  // The id of a mock or an application is only a label, whatever model it may sound like.
  if (selfHosted || (!api && config.api_model === undefined)) return undefined;
  const pricer = await loadPricer();
  return pricer({ model: modelNameOf(config), provider: vendor, url: baseUrlOf(config), timestamp });
}
