import { fileURLToPath } from 'node:url';
import { createGenerator, type Schema } from 'ts-json-schema-generator';

export function generateApiSchema(): Schema {
  const path = fileURLToPath(new URL('../../packages/server/src/api.ts', import.meta.url));
  return createGenerator({ path, skipTypeCheck: true, sortProps: false }).createSchema('*');
}
