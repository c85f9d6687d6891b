import { at, decoded } from './values.ts';

/** What is left of a name without its case and punctuation: `Latency (ms)`, `latencyMs` and `latency_ms` are one. */
export function foldName(name: string): string {
  return name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
}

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
  const folded = foldedName(name);
  const key = Object.keys(holder).find((candidate) => foldedName(candidate) === folded);
  return key === undefined ? undefined : at(holder, key);
}

const MAX_REMEMBERED_NAMES = 5000;
const foldedNames = new Map<string, string>();

/** The same few keys come in every record. */
export function foldedName(name: string): string {
  let folded = foldedNames.get(name);
  if (folded === undefined) {
    folded = foldName(name);
    if (foldedNames.size < MAX_REMEMBERED_NAMES) foldedNames.set(name, folded);
  }
  return folded;
}
