import { truncate } from '../text/words.ts';
import { parseExactJson } from './exact-json.ts';

/** One record cannot be read. It is counted as malformed, and the rest go on. */
export class MalformedRecord extends Error {
  override readonly name = 'MalformedRecord';
}

/** A value has two readings. Its file is likely to hold more like it, so reading stops to ask. */
export class AmbiguousValue extends Error {
  override readonly name = 'AmbiguousValue';
}

export function malformed(field: string, value: unknown, expected: string): MalformedRecord {
  const text = typeof value === 'string' ? JSON.stringify(truncate(value, 40)) : undefined;
  const shown = text ?? (typeof value === 'object' ? 'a list or an object' : String(value));
  return new MalformedRecord(`${field} is ${shown}, but must be ${expected}`);
}

/** How languages, databases and spreadsheets write that there is no value. */
const NO_VALUE = /^(|null|none|nil|nan|#?n\/?a|undefined|\\N|-|–|—)$/i;

export function isBlank(value: unknown): boolean {
  return value === undefined || value === null || (typeof value === 'string' && NO_VALUE.test(value.trim()));
}

export function readLabel(value: unknown): string | undefined {
  if (typeof value === 'string') return value.trim() || undefined;
  return typeof value === 'number' || typeof value === 'boolean' ? String(value) : undefined;
}

/** The first value that says something. */
export function firstOf(...values: unknown[]): unknown {
  return values.find((value) => !isBlank(value));
}

export function readYesOrNo(value: unknown): boolean | undefined {
  const word = readLabel(value) ?? '';
  if (/^(true|yes|1|pass|passed)$/i.test(word)) return true;
  return /^(false|no|0|fail|failed)$/i.test(word) ? false : undefined;
}

/** Exports often hold nested data as JSON text, and a CSV always does. */
export function decoded(value: unknown): unknown {
  if (typeof value !== 'string' || (value[0] !== '{' && value[0] !== '[')) return value;
  try {
    return parseExactJson(value);
  } catch {
    return value;
  }
}

/** The value that these keys lead to, through objects, lists and JSON text. */
export function at(root: unknown, ...keys: (string | number)[]): unknown {
  let value = root;
  for (const key of keys) {
    value = decoded(value);
    if (typeof value !== 'object' || value === null || !Object.hasOwn(value, key)) return undefined;
    value = (value as Record<string, unknown>)[key];
  }
  return value;
}

/** Text as it is, and any other value as JSON. */
export function asText(value: unknown): string {
  return typeof value === 'string' ? value : (JSON.stringify(value) ?? '');
}
