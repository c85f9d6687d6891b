import type { PricingCatalog } from '@llm-gate/core/models';
import { parsePricingCatalog } from '@llm-gate/core/models';
import { readText } from '../system/files/read-text.ts';

export async function loadPricingCatalog(file: string): Promise<PricingCatalog> {
  return parsePricingCatalog(await readText(file, 10), file);
}
