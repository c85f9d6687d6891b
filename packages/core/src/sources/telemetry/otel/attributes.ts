import { isRecord } from '../../../base/fields.ts';
import { type Quantity, readQuantity } from '../../../base/values/numbers.ts';
import { readLabel } from '../../../base/values/values.ts';

export type Attributes = Map<string, unknown>;

const MAX_DEPTH = 16;

/** From OTLP's typed list, Jaeger's tags or a plain map, whose nested maps become dotted keys as well. */
export function readAttributes(raw: unknown): Attributes {
  const attributes: Attributes = new Map();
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
  const inner = value.stringValue ?? value.intValue ?? Object.values(value).find((member) => member !== null);
  if (!isRecord(inner)) return inner;
  const items = depth < MAX_DEPTH ? recordsIn(inner.values) : [];
  if (!(value.kvlistValue ?? value.kvlist_value)) return items.map((item) => unwrap(item, depth + 1));
  return Object.fromEntries(items.map((pair) => [pair.key, unwrap(pair.value, depth + 1)]));
}

export function recordsIn(list: unknown): Record<string, unknown>[] {
  return Array.isArray(list) ? list.filter(isRecord) : [];
}

/** The first of `keys` that has a value. */
export function textAt(attributes: Attributes, keys: readonly string[]): string | undefined {
  for (const key of keys) {
    const text = readLabel(attributes.get(key));
    if (text !== undefined) return text;
  }
  return undefined;
}

export function numberAt(attributes: Attributes, keys: readonly string[], quantity: Quantity): number | undefined {
  for (const key of keys) {
    const number = readQuantity(attributes.get(key), key, quantity, { decimal: '.' });
    if (number !== undefined) return number;
  }
  return undefined;
}
