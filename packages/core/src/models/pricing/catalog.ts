/** Prices in US dollars per million tokens. */
export interface TokenPrices {
  /** @minimum 0 */
  input_price_per_1m?: number;
  /** @minimum 0 */
  output_price_per_1m?: number;
  /**
   * For input that was read from the provider's prompt cache. Defaults to the input price.
   * @minimum 0
   */
  cached_input_price_per_1m?: number;
  /**
   * For input that was written to the provider's prompt cache. Defaults to the input price.
   * @minimum 0
   */
  cache_write_price_per_1m?: number;
  /**
   * For input that was written to the prompt cache for an hour.
   * @minimum 0
   */
  cache_write_1h_price_per_1m?: number;
  /**
   * For input that was written to the prompt cache for 12 hours.
   * @minimum 0
   */
  cache_write_12h_price_per_1m?: number;
  /** @minimum 0 */
  audio_input_price_per_1m?: number;
  /** @minimum 0 */
  audio_output_price_per_1m?: number;
  /**
   * In US dollars per thousand searches that the provider runs.
   * @minimum 0
   */
  web_search_price_per_1k?: number;
}

export interface CatalogEntry extends TokenPrices {
  /** Matched with a model's `id`, and then with its `api_model`. */
  id: string;
  /** @minimum 0 */
  input_price_per_1m: number;
  /** @minimum 0 */
  output_price_per_1m: number;
  /** Who set the price, such as a contract's name. */
  source?: string;
  source_url?: string;
  last_updated?: string;
}

/** A team's own price list, shared by its suites. */
export interface PricingCatalog {
  $schema?: string;
  schema_version?: string;
  models: CatalogEntry[];
}
