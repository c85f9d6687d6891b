import type { Fields } from '../base/fields.ts';

/** The records that an object only wraps, or `undefined` when it is a record itself. */
export type Unwrap = (value: Fields) => unknown[] | undefined;

/** For wrappers that hold their records under one of these keys. */
export function under(...keys: string[]): Unwrap {
  return (value) => keys.map((key) => value[key]).find(Array.isArray);
}
