import { at, decoded } from './values.ts';

/** Finds a name or path as a user types it, such as `Elapsed time`, `usage.total` or `choices[0].text`. */
export function lookUp(root: unknown, path: string): unknown {
  const holder = decoded(root);
  if (typeof holder !== 'object' || holder === null) return undefined;
  const exact = at(holder, path);
  if (exact !== undefined) return exact;

  // A key may have dots of its own, so each dot is tried as the end of the first key.
  const dotted = path.replace(/\[(\d+)\]/g, '.$1');
  for (let dot = dotted.indexOf('.'); dot !== -1; dot = dotted.indexOf('.', dot + 1)) {
    const found = lookUp(valueNamed(holder, dotted.slice(0, dot)), dotted.slice(dot + 1));
    if (found !== undefined) return found;
  }
  return valueNamed(holder, dotted);
}

function valueNamed(holder: object, name: string): unknown {
  if (Object.hasOwn(holder, name)) return at(holder, name);
  const bare = bareName(name);
  const key = Object.keys(holder).find((candidate) => bareName(candidate) === bare);
  return key === undefined ? undefined : at(holder, key);
}

// The same few keys come in every record.
const MAX_REMEMBERED_NAMES = 5000;
const bareNames = new Map<string, string>();

/** A name without its case and punctuation: `Latency (ms)`, `latencyMs` and `latency_ms` are one. */
export function bareName(name: string): string {
  let bare = bareNames.get(name);
  if (bare === undefined) {
    bare = name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
    if (bareNames.size < MAX_REMEMBERED_NAMES) bareNames.set(name, bare);
  }
  return bare;
}

/** Follows a path such as `data.items[0].text`. A leading `$.` is allowed, and `[*]` takes every item. */
export function atPath(root: unknown, path: string): unknown {
  const follow = (value: unknown, [step, ...rest]: string[]): unknown => {
    if (step === undefined) return value;
    if (step === '*' && Array.isArray(value)) return value.map((item) => follow(item, rest));
    const found = typeof value === 'object' && value !== null && Object.hasOwn(value, step);
    return found ? follow((value as Record<string, unknown>)[step], rest) : undefined;
  };
  return follow(root, path.replace(/^\$(?=$|[.[])/, '').match(/[^.[\]]+/g) ?? []);
}
