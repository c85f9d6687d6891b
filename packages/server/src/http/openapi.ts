import { type JsonSchema, VERSION } from '@llm-gate/core/base';
import schema from './api.schema.json' with { type: 'json' };
import { PROTOBUF } from './protobuf.ts';
import type { Route, Shape } from './route.ts';

export function openApiDocument(routes: readonly Route[]): object {
  const paths: Record<string, object> = {};
  for (const route of routes) paths[route.path] = { ...paths[route.path], [route.method]: operationOf(route) };
  const document = {
    openapi: '3.1.0',
    info: { title: 'llm-gate trace server', version: VERSION },
    // The empty alternative is a server on loopback that was given no token.
    security: [{ token: [] }, {}],
    paths,
    components: { schemas: schema.definitions, securitySchemes: { token: { type: 'http', scheme: 'bearer' } } },
  };
  return JSON.parse(JSON.stringify(document).replaceAll('#/definitions/', '#/components/schemas/'));
}

function operationOf({ path, summary, query, body, reply, status = 200, open, toProtobuf }: Route): object {
  const fields: Record<string, JsonSchema> = query ? schema.definitions[query].properties : {};
  const binary = toProtobuf && { [PROTOBUF]: {} };
  return {
    summary,
    ...(open && { security: [] }),
    parameters: [
      ...(path.includes('{id}') ? [{ name: 'id', in: 'path', required: true, schema: { type: 'string' } }] : []),
      ...Object.entries(fields).map(([name, field]) => ({ name, in: 'query', schema: field })),
    ],
    ...(body && { requestBody: { content: { ...contentOf(body), ...binary } } }),
    responses: {
      [status]: { description: 'Success', content: { ...contentOf(reply), ...binary } },
      default: { description: 'What went wrong, and where in the request', content: contentOf('Problem') },
    },
  };
}

function contentOf(shape: Shape): object {
  const mediaType = typeof shape === 'object' && 'mediaType' in shape ? shape.mediaType : 'application/json';
  return { [mediaType]: { schema: schemaOf(shape) } };
}

function schemaOf(shape: Shape): object {
  if (typeof shape === 'string') return { $ref: `#/definitions/${shape}` };
  if ('arrayOf' in shape) return { type: 'array', items: schemaOf(shape.arrayOf) };
  return 'either' in shape ? { anyOf: shape.either.map(schemaOf) } : { description: shape.description };
}
