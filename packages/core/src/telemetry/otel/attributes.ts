import { isRecord } from '../../base/fields.ts';
import { isDeeperThan, MAX_NESTING } from '../../base/values/nesting.ts';
import { type Quantity, readQuantity } from '../../base/values/numbers.ts';
import { decoded, readLabel } from '../../base/values/values.ts';
import { emptyLayout } from './layout.ts';

/** A span's or a resource's attributes, by their dotted keys. */
export class Attributes {
  layout = emptyLayout();
  readonly values: unknown[] = [];

  set(key: string, value: unknown): this {
    this.layout = this.layout.with(key);
    this.values.push(value);
    return this;
  }

  get(key: string): unknown {
    const place = this.layout.places.get(key);
    return place === undefined ? undefined : this.values[place];
  }

  has(key: string): boolean {
    return this.layout.places.has(key);
  }

  hasAny(keys: readonly string[] | RegExp): boolean {
    return this.layout.placesOf(keys).length > 0;
  }

  *[Symbol.iterator](): Generator<[string, unknown]> {
    for (const [key, place] of this.layout.places) yield [key, this.values[place]];
  }
}

const MAX_DEPTH = 16;

/** From OTLP's typed list, Jaeger's tags or a plain map, whose nested maps become dotted keys as well. */
export function readAttributes(raw: unknown): Attributes {
  const attributes = new Attributes();
  if (Array.isArray(raw)) {
    for (const pair of raw) {
      if (isRecord(pair) && typeof pair.key === 'string') attributes.set(pair.key, unwrap(pair.value, 0));
    }
  } else if (isRecord(raw)) {
    flatten(raw, '', attributes, 0);
  }
  return attributes;
}

function flatten(map: Record<string, unknown>, prefix: string, into: Attributes, depth: number): void {
  for (const [key, value] of Object.entries(map)) {
    into.set(prefix + key, value);
    if (isRecord(value) && depth < MAX_DEPTH) flatten(value, `${prefix}${key}.`, into, depth + 1);
  }
}

/** Opens an `AnyValue`, which holds one member named after its type. */
function unwrap(value: unknown, depth: number): unknown {
  if (!isRecord(value)) return value;
  const inner =
    value.stringValue ??
    value.intValue ??
    value.doubleValue ??
    value.arrayValue ??
    Object.values(value).find((member) => member !== null);
  if (!isRecord(inner)) return inner;
  const items: unknown[] = depth < MAX_DEPTH && Array.isArray(inner.values) ? inner.values : [];
  if (!(value.kvlistValue ?? value.kvlist_value)) return items.map((item) => unwrap(item, depth + 1));
  return Object.fromEntries(recordsIn(items).map((pair) => [pair.key, unwrap(pair.value, depth + 1)]));
}

/** An attribute's JSON text as its value. Text that nests too deeply to be walked stays text. */
export function jsonIn(value: unknown): unknown {
  const parsed = decoded(value);
  return isDeeperThan(MAX_NESTING, parsed) ? value : parsed;
}

export function recordsIn(list: unknown): Record<string, unknown>[] {
  return Array.isArray(list) ? list.filter(isRecord) : [];
}

/** The first of `keys` that has a value. */
export function textAt(attributes: Attributes, keys: readonly string[]): string | undefined {
  if (keys.length === 1) return readLabel(attributes.get(keys[0] as string));
  for (const place of attributes.layout.placesOf(keys)) {
    const text = readLabel(attributes.values[place]);
    if (text !== undefined) return text;
  }
  return undefined;
}

const WITH_A_POINT = { decimal: '.' } as const;

export function numberAt(attributes: Attributes, keys: readonly string[], quantity: Quantity): number | undefined {
  if (keys.length > 1 && !attributes.hasAny(keys)) return undefined;
  for (const key of keys) {
    const value = attributes.get(key);
    const number = value === undefined ? undefined : readQuantity(value, key, quantity, WITH_A_POINT);
    if (number !== undefined) return number;
  }
  return undefined;
}
