import type { PricingCatalog } from '@llm-gate/core/pricing/catalog';
import { parsePricingCatalog } from '@llm-gate/core/pricing/parse-catalog';
import { readText } from '../files/read-text.ts';

export async function loadPricingCatalog(file: string): Promise<PricingCatalog> {
  return parsePricingCatalog(await readText(file, 10), file);
}
