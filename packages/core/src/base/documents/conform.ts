import { GateError } from '../errors.ts';
import { isRecord } from '../fields.ts';
import type { Document, Path } from './document.ts';
import type { JsonSchema } from './json-schema.ts';
import { type Shape, shapeOf } from './shape.ts';

const BOOLEANS = new Map([
  ...['true', 'yes', 'on'].map((word) => [word, true] as const),
  ...['false', 'no', 'off'].map((word) => [word, false] as const),
]);

/** Digits that name something, such as a postcode or an order, and that a number cannot hold. */
const NUMERAL = /^(0\d+|-?\d{16,})$/;

/**
 * Undoes the harmless ways in which people type a file differently: the letter case of keys and choices, numbers in
 * quotes, and numbers where text is meant. Whatever remains wrong is left for the validator to name.
 */
export function conform(document: Document, root: JsonSchema): Document {
  const typedKeys = new Map<string, string>();
  const typedPath = (path: Path): Path =>
    typedKeys.size === 0 ? path : path.map((step, at) => typedKeys.get(path.slice(0, at + 1).join('\0')) ?? step);

  const visit = (value: unknown, shape: Shape, path: Path): unknown => {
    if (typeof value === 'number') return conformNumber(value, document.spellingOf?.(typedPath(path)), shape);
    if (shape.isOpen) return value;
    if (Array.isArray(value)) return value.map((item, index) => visit(item, shape.ofItems(), [...path, index]));
    if (typeof value === 'string') return conformText(value, shape);
    if (typeof value === 'boolean') return !shape.accepts('boolean') && shape.accepts('string') ? String(value) : value;
    if (!isRecord(value)) return value;

    const entries = new Map<string, unknown>();
    for (const [typed, inner] of Object.entries(value)) {
      const key = shape.keyFor(typed) ?? typed;
      if (entries.has(key)) {
        const source = document.sourceOf([...typedPath(path), typed]);
        throw new GateError(`"${key}" is given twice, in two spellings. Keep one.`, source);
      }
      if (key !== typed) typedKeys.set([...path, key].join('\0'), typed);
      entries.set(key, visit(inner, shape.ofKey(key), [...path, key]));
    }
    return Object.fromEntries(entries);
  };

  return { value: visit(document.value, shapeOf(root), []), sourceOf: (path) => document.sourceOf(typedPath(path)) };
}

/** Where text is allowed, version 1.10 must not become version 1.1. */
function conformNumber(value: number, spelling: string | undefined, shape: Shape): unknown {
  if (shape.isOpen) return spelling !== undefined && NUMERAL.test(spelling) ? spelling : value;
  if (!shape.accepts('string')) return value;
  return spelling ?? (shape.accepts('number') ? value : String(value));
}

function conformText(value: string, shape: Shape): unknown {
  const choice = shape.choiceFor(value);
  if (choice !== undefined || shape.accepts('string')) return choice ?? value;
  const text = value.trim().toLowerCase();
  if (shape.accepts('number') && text !== '' && Number.isFinite(Number(text))) return Number(text);
  return shape.accepts('boolean') ? (BOOLEANS.get(text) ?? value) : value;
}
