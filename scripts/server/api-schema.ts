// Writes the server's api.schema.json from the types in its api.ts. A test fails when the two differ.
import { writeFileSync } from 'node:fs';
import { generateApiSchema } from './generate-api-schema.ts';

writeFileSync(
  new URL('../../packages/server/src/http/api.schema.json', import.meta.url),
  `${JSON.stringify(generateApiSchema(), null, 2)}\n`,
);
