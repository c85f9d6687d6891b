import { Ajv, type ValidateFunction } from 'ajv';
import formats from 'ajv-formats';

/** As promptfoo reads a schema: draft 7 with formats, JavaScript's patterns, and Gemini's two annotations. */
export function compileSchema(schema: object): ValidateFunction {
  const strictSchema = !/^(1|true|yes)$/i.test(process.env.PROMPTFOO_DISABLE_AJV_STRICT_MODE ?? '');
  const ajv = new Ajv({ logger: false, strictSchema, keywords: ['property_ordering', 'propertyOrdering'] });
  // An asynchronous validator returns a promise, which would count as a pass.
  return formats.default(ajv).compile({ ...schema, $async: false });
}
