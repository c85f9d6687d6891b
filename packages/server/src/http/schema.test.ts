import { generateApiSchema } from '../../../../scripts/server/generate-api-schema.ts';
import schema from './api.schema.json' with { type: 'json' };

test('api.schema.json matches api.ts; if not, run "npm run schema" in packages/server', () => {
  expect(schema).toEqual(JSON.parse(JSON.stringify(generateApiSchema())));
});
