import data from './vendor-data.json' with { type: 'json' };

/** What `npm run vendor-data` took from the vendors' own packages. */
export interface VendorData {
  prices: Release;
  retirements: (Release & { vendor: string; models: Retiring[] })[];
}

/** A package, and the day on which it was published. */
export interface Release {
  package: string;
  version: string;
  published: string;
}

/** Models that shut down on the same day. */
export interface Retiring {
  date: string;
  names: string[];
}

export const VENDOR_DATA: VendorData = data;

export const PRICES_DATE = VENDOR_DATA.prices.published;

/** For a message. */
export const PRICE_TABLE = `the bundled price table of ${PRICES_DATE}`;
