import type { ModelConfig } from '../model-config.ts';
import { baseUrlOf, modelNameOf, PROVIDERS } from '../providers/presets.ts';
import type { PricingCatalog } from './catalog.ts';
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
  return fromCatalog([config.id, config.api_model], catalog) ?? own ?? fromTable(config, timestamp);
}

/**
 * The price of the model that an application says it called. Prices that were written for its `api_model` say nothing
 * of another model. Without an `api_model`, they are for one that no list knows.
 */
export async function priceOfNamedModel(
  config: ModelConfig,
  model: string,
  catalog?: PricingCatalog,
  timestamp?: number,
  url?: string,
): Promise<Price | undefined> {
  // A reply often names a dated snapshot of the model that was asked, and a gateway puts the vendor first.
  const names = [model, model.replace(/^.*\//, '')].flatMap((name) => [name, name.replace(/-\d{4}-?\d\d-?\d\d$/, '')]);
  const configured = await priceOfModel(config, catalog, timestamp);
  const written = configured?.source.kind === 'table' ? undefined : configured;
  if (written && (config.price_override || names.includes(modelNameOf(config)))) return written;
  const provider = url && /\/model\/.+\/(converse|invoke)/.test(url) ? 'aws' : undefined;
  const listed = fromCatalog(names, catalog) ?? (await loadPricer())({ model, provider, url, timestamp });
  return listed ?? (config.api_model === undefined ? written : undefined);
}

function fromCatalog(names: (string | undefined)[], catalog?: PricingCatalog): Price | undefined {
  const [entry] = names.flatMap((name) => catalog?.models.find(({ id }) => id === name) ?? []);
  if (!entry) return undefined;
  const { source = 'pricing catalog', source_url: url, last_updated: updated_at } = entry;
  return statedPrice(entry, { kind: 'catalog', name: source, url, updated_at });
}

async function fromTable(config: ModelConfig, timestamp?: number): Promise<Price | undefined> {
  const { api, vendor, selfHosted } = PROVIDERS[config.provider];
  // The id of a mock or an application is only a label, whatever model it may sound like.
  if (selfHosted || (!api && config.api_model === undefined)) return undefined;
  const pricer = await loadPricer();
  return pricer({
    model: modelNameOf(config),
    provider: vendor,
    url: baseUrlOf(config),
    region: config.region,
    timestamp,
  });
}
