/** The parts of JSON Schema that our generated schemas use. */
export interface JsonSchema {
  $ref?: string;
  definitions?: Record<string, JsonSchema>;
  anyOf?: JsonSchema[];
  type?: string | string[];
  enum?: unknown[];
  const?: unknown;
  properties?: Record<string, JsonSchema>;
  patternProperties?: Record<string, JsonSchema>;
  additionalProperties?: JsonSchema | boolean;
  items?: JsonSchema;
}

/** The plain schemas that a value may match, with references followed and unions opened. */
export function alternatives(schema: JsonSchema, root: JsonSchema): JsonSchema[] {
  const target = schema.$ref && root.definitions?.[decodeURIComponent(schema.$ref.replace('#/definitions/', ''))];
  if (target) return alternatives(target, root);
  return schema.anyOf ? schema.anyOf.flatMap((option) => alternatives(option, root)) : [schema];
}
