import { truncate } from '../text/words.ts';

/** One record cannot be read. It is counted as malformed, and the rest go on. */
export class MalformedRecord extends Error {
  override readonly name = 'MalformedRecord';
}

/** A non-negative number, or `undefined` where the record has none. */
export function readNumber(value: unknown, field: string, max = 1e15): number | undefined {
  if (value === undefined || value === null || value === '') return undefined;
  const number = typeof value === 'string' && value.trim() !== '' ? Number(value) : value;
  if (typeof number === 'number' && number >= 0 && number <= max) return number;
  const range = max === 1 ? 'a number from 0 to 1' : 'a number of 0 or more';
  throw new MalformedRecord(`${field} is ${truncate(JSON.stringify(value), 40)}, but must be ${range}`);
}

export function readLabel(value: unknown): string | undefined {
  if (typeof value === 'string') return value.trim() || undefined;
  return typeof value === 'number' || typeof value === 'boolean' ? String(value) : undefined;
}

/** A value has two readings. Its file is likely to hold more like it, so reading stops to ask. */
export class AmbiguousValue extends Error {
  override readonly name = 'AmbiguousValue';
}

export function malformed(field: string, value: unknown, expected: string): MalformedRecord {
  const shown = typeof value === 'object' ? 'a list or an object' : truncate(JSON.stringify(value) ?? '', 40);
  return new MalformedRecord(`${field} is ${shown}, but must be ${expected}`);
}

/** How languages, databases and spreadsheets write that there is no value. */
const NO_VALUE = /^\s*(|null|none|nil|nan|#?n\/?a|undefined|\\N|-|–|—)\s*$/i;

export function isBlank(value: unknown): boolean {
  return value === undefined || value === null || (typeof value === 'string' && NO_VALUE.test(value));
}
