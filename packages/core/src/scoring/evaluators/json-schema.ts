import { Ajv, type Options, type ValidateFunction } from 'ajv';
import { Ajv2019 } from 'ajv/dist/2019.js';
import { Ajv2020 } from 'ajv/dist/2020.js';
import formats from 'ajv-formats';
import { isGateError, messageOf } from '../../base/errors.ts';
import { isRecord } from '../../base/fields.ts';
import { isLongInteger } from '../../base/values/exact-json.ts';
import type { WrittenEvaluator } from '../../policy/evaluator-file.ts';
import type { Evaluate } from '../evaluator.ts';
import { type Surroundings, settingError, yesOrNo } from './definition.ts';
import { onJson } from './json.ts';
import { compilePattern } from './regex.ts';

const DRAFTS = [
  ['draft-07', Ajv],
  ['2019-09', Ajv2019],
] as const;

/** OpenAPI and Pydantic add these, and they constrain nothing. */
const ANNOTATIONS = ['example', 'discriminator'];

export async function jsonSchema(written: WrittenEvaluator, { files }: Surroundings): Promise<Evaluate> {
  const schema = typeof written.value === 'string' ? await files?.loadSchema(written.value) : written.value;
  if (!isRecord(schema)) throw settingError(written, 'needs a "value": a JSON Schema, or the path of one.');
  const validate = compile(schema, written);
  return onJson((value) => {
    if (validate(value)) return yesOrNo(true, 'The answer fits the schema.');
    const { keyword, instancePath, message, params } = validate.errors?.at(-1) ?? {};
    const extra = params?.additionalProperty === undefined ? '' : ` ("${params.additionalProperty}")`;
    const detail = `${instancePath || 'The value'} ${message}${extra}.`;
    return yesOrNo(false, `The answer breaks the schema's "${keyword}" rule.`, detail);
  });
}

function compile(schema: Record<string, unknown>, written: WrittenEvaluator): ValidateFunction {
  const regExp = (pattern: string): { test(text: string): boolean } => {
    const compiled = compilePattern(pattern, written);
    // Ajv tells patterns apart by their text.
    return Object.assign({ test: (text: string) => compiled.matcher(text).find() }, { toString: () => pattern });
  };
  // Strict mode stays on, since a misspelt keyword would otherwise let every answer through.
  const options: Options = {
    logger: false,
    ownProperties: true,
    keywords: ANNOTATIONS,
    code: { regExp: Object.assign(regExp, { code: 're2js' }) },
  };
  const { $schema, $async: _synchronousOnly, ...rules } = schema;
  const Draft = DRAFTS.find(([name]) => String($schema).includes(name))?.[1] ?? Ajv2020;
  try {
    return formats.default(new Draft(options)).compile(JSON.parse(JSON.stringify(rules), withNumericBound));
  } catch (error) {
    if (isGateError(error)) throw error;
    throw settingError(written, `cannot use its schema: ${messageOf(error)}. Correct the schema.`);
  }
}

/** A long integer is read as text, but as the bound of a 64-bit field it has to be a number. */
function withNumericBound(key: string, value: unknown): unknown {
  return /m(in|ax)imum$/i.test(key) && typeof value === 'string' && isLongInteger(value) ? Number(value) : value;
}
