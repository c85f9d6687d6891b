import schema from '@llm-gate/schemas/pricing-catalog.schema.json' with { type: 'json' };
import { compileSchema } from '../../base/documents/compile-schema.ts';
import type { PricingCatalog } from './catalog.ts';

export default compileSchema<PricingCatalog>(schema);
