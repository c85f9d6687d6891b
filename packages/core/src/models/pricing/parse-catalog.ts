import { parseDocument } from '../../base/documents/document.ts';
import { validateDocument } from '../../base/documents/validate.ts';
import { GateError } from '../../base/errors.ts';
import type { PricingCatalog } from './catalog.ts';
import validate from './pricing-catalog.validator.ts';

export function parsePricingCatalog(text: string, file: string): PricingCatalog {
  const { value, sourceOf } = validateDocument(parseDocument(text, file), validate);
  const seen = new Set<string>();
  for (const [index, { id }] of value.models.entries()) {
    if (seen.has(id)) throw new GateError(`"${id}" is priced twice. Keep one.`, sourceOf(['models', index]));
    seen.add(id);
  }
  return value;
}
