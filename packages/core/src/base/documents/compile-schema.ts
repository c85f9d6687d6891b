import { Ajv, type Options, type ValidateFunction } from 'ajv';

/** `verbose` gives each error its schema, which is where suggestions for a misspelt key come from. */
export const AJV_OPTIONS: Options = { allErrors: true, verbose: true, inlineRefs: false, strict: false };

/** Call it only from a `<name>.validator.ts`, which the bundle replaces with the compiled code. */
export function compileSchema<T>(schema: object): ValidateFunction<T> {
  return new Ajv(AJV_OPTIONS).compile<T>(schema);
}
