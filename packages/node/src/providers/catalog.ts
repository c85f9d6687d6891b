import type { PricingCatalog } from '@llm-gate/core/contract/calls/catalog';
import { parsePricingCatalog } from '@llm-gate/core/models/pricing/parse-catalog';
import { readText } from '../system/files/read-text.ts';

export async function loadPricingCatalog(file: string): Promise<PricingCatalog> {
  return parsePricingCatalog(await readText(file, 10), file);
}
