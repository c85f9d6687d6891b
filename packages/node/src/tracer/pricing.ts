import type { Usage } from '@llm-gate/core/measure';
import { costOf, loadPricer, type Pricer, statedPrice } from '@llm-gate/core/models';
import type { TracerOptions } from './api.ts';
import type { TraceRecord } from './record.ts';

/** Prices records just before they are delivered, which keeps the table out of the application's calls. */
export interface RecordPricing {
  /** Loads the table, if one of these records is the first to need it. */
  prepare(records: TraceRecord[]): Promise<void>;
  price(record: TraceRecord, requests?: Usage[]): void;
}

export function recordPricing(prices: TracerOptions['prices']): RecordPricing {
  const own = new Map(
    Object.entries(prices ?? {}).map(([model, price]) => [
      model,
      statedPrice(price, { kind: 'config', name: 'prices' }),
    ]),
  );
  let pricer: Pricer | undefined;
  const isPriceable = ({ cost_usd, model, input_tokens }: TraceRecord): boolean =>
    cost_usd === undefined && model !== undefined && input_tokens !== undefined;

  return {
    async prepare(records) {
      if (!pricer && records.some((record) => isPriceable(record) && !own.has(record.model ?? ''))) {
        pricer = await loadPricer();
      }
    },
    price(record, requests = [record]) {
      if (!isPriceable(record)) return;
      const { model = '', served_by, provider } = record;
      const listed = (name: string) => pricer?.({ model: name, provider, timestamp: Date.parse(record.timestamp) });
      const price = own.get(model) ?? (served_by ? listed(served_by) : undefined) ?? listed(model);
      const cost = requests.reduce((sum, usage) => sum + ((price && costOf(price, usage)) ?? Number.NaN), 0);
      if (Number.isNaN(cost)) return;
      record.cost_usd = cost;
      record.cost_estimated = true;
    },
  };
}
