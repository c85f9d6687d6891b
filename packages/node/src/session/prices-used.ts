import { getOrCreate, listSome } from '@llm-gate/core/base';
import type { PriceSource } from '@llm-gate/core/models';
import type { Notice, Provenance } from '@llm-gate/core/report';

/** Where a run's prices came from. An application's is known only once it has named its model. */
export class PricesUsed {
  private readonly configured = new Map<string, PriceSource | undefined>();
  private readonly named = new Map<string, Map<string, PriceSource | undefined>>();

  addConfigured(id: string, price: PriceSource | undefined): void {
    this.configured.set(id, price);
  }

  hasConfigured(id: string): boolean {
    return this.configured.get(id) !== undefined;
  }

  addNamed(id: string, model: string, price: PriceSource | undefined): void {
    getOrCreate(this.named, id, () => new Map()).set(model, price);
  }

  provenance(): Provenance['prices'] {
    const prices = [...this.configured].flatMap(([model, configured]) => {
      const sources = [...(this.named.get(model)?.values() ?? [configured])].filter((source) => source !== undefined);
      const once = [...new Map(sources.map((source) => [source.name, source]))].sort(([a], [b]) => (a < b ? -1 : 1));
      return once.map(([source, { url, updated_at }]) => ({ model, source, url, updated_at }));
    });
    return prices.length > 0 ? prices : undefined;
  }

  notices(): Notice[] {
    return [...this.configured].flatMap(([id, configured]): Notice[] => {
      const unpriced = [...(this.named.get(id) ?? [])].flatMap(([model, price]) => (price ? [] : model)).sort();
      if (unpriced.length === 0) return [];
      const message = `${id} called ${listSome(unpriced)}, which has no known price, so that cost is unknown. Add it to the pricing catalog, or return the cost.`;
      return [{ level: configured ? 'warning' : 'info', message }];
    });
  }
}
