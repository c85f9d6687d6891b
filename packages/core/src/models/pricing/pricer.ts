import type { Price, PriceQuery } from './price.ts';

/** Looks a model up in the offline table, quickly enough for every record. An unknown price is `undefined`. */
export type Pricer = (query: PriceQuery) => Price | undefined;

/** The table is large, so it is loaded only once a price is needed. */
export async function loadPricer(): Promise<Pricer> {
  return (await import('./table.ts')).listedPrice;
}
