import type { Price } from './price.ts';

export interface PriceQuery {
  model: string;
  /** Such as `openai`, `azure` or `openrouter`. Without it, the model's name tells the vendor. */
  provider?: string;
  /** The API's address, which tells the vendor where `provider` does not. */
  url?: string;
  /** When the call was made, in milliseconds since the epoch. Without it, the table's latest price applies. */
  timestamp?: number;
}

/** Looks a model up in the offline table, quickly enough for every record. An unknown price is `undefined`. */
export type Pricer = (query: PriceQuery) => Price | undefined;

/** The table is large, so it is loaded only once a price is needed. */
export async function loadPricer(): Promise<Pricer> {
  return (await import('./table.ts')).listedPrice;
}
