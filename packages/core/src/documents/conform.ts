import { GateError } from '../errors.ts';
import type { Document, Path } from './document.ts';
import { alternatives, isRecord, type JsonSchema } from './json-schema.ts';

/** `Max-Error Rate`, `maxErrorRate` and `max_error_rate` are one name. */
export function foldName(name: string): string {
  return name.toLowerCase().replace(/[\s_-]/g, '');
}

const BOOLEANS = new Map([
  ...['true', 'yes', 'on'].map((word) => [word, true] as const),
  ...['false', 'no', 'off'].map((word) => [word, false] as const),
]);

/**
 * Undoes the harmless ways in which people type a file differently: the letter case of keys and choices, numbers in
 * quotes, and numbers where text is meant. Whatever remains wrong is left for the validator to name.
 */
export function conform(document: Document, root: JsonSchema): Document {
  const typedKeys = new Map<string, string>();
  const typedPath = (path: Path): Path =>
    typedKeys.size === 0 ? path : path.map((step, at) => typedKeys.get(path.slice(0, at + 1).join('\0')) ?? step);

  const visit = (value: unknown, schemas: JsonSchema[], path: Path): unknown => {
    const options = schemas.flatMap((schema) => alternatives(schema, root));
    if (options.length === 0) return value;
    if (Array.isArray(value)) {
      const items = options.flatMap((option) => option.items ?? []);
      return value.map((item, index) => visit(item, items, [...path, index]));
    }
    if (!isRecord(value)) return conformScalar(value, options);

    const entries = new Map<string, unknown>();
    for (const [typed, inner] of Object.entries(value)) {
      const key = knownKey(typed, options) ?? typed;
      if (entries.has(key)) {
        const source = document.sourceOf([...typedPath(path), typed]);
        throw new GateError(`"${key}" is given twice, in two spellings. Keep one.`, source);
      }
      if (key !== typed) typedKeys.set([...path, key].join('\0'), typed);
      entries.set(key, visit(inner, schemasOfKey(key, options), [...path, key]));
    }
    return Object.fromEntries(entries);
  };

  return { value: visit(document.value, [root], []), sourceOf: (path) => document.sourceOf(typedPath(path)) };
}

function knownKey(typed: string, options: JsonSchema[]): string | undefined {
  if (options.some(({ properties = {} }) => Object.hasOwn(properties, typed))) return typed;
  const folded = foldName(typed);
  return options.flatMap(({ properties = {} }) => Object.keys(properties)).find((key) => foldName(key) === folded);
}

function schemasOfKey(key: string, options: JsonSchema[]): JsonSchema[] {
  return options.flatMap(({ properties = {}, patternProperties = {}, additionalProperties }) => {
    if (Object.hasOwn(properties, key)) return properties[key] ?? [];
    const byPattern = Object.entries(patternProperties).find(([pattern]) => new RegExp(pattern).test(key));
    return byPattern?.[1] ?? (typeof additionalProperties === 'object' ? additionalProperties : []);
  });
}

function conformScalar(value: unknown, options: JsonSchema[]): unknown {
  const accepts = (type: string): boolean => options.some((option) => [option.type ?? type].flat().includes(type));
  if (typeof value === 'number' || typeof value === 'boolean') {
    const fits = accepts(typeof value) || (typeof value === 'number' && accepts('integer'));
    return !fits && accepts('string') ? String(value) : value;
  }
  if (typeof value !== 'string') return value;

  const choices = options.flatMap((option) => option.enum ?? option.const ?? []);
  const choice = choices.find((known) => typeof known === 'string' && foldName(known) === foldName(value));
  if (choice !== undefined || accepts('string')) return choice ?? value;
  const text = value.trim().toLowerCase();
  if ((accepts('number') || accepts('integer')) && text !== '' && Number.isFinite(Number(text))) return Number(text);
  return accepts('boolean') ? (BOOLEANS.get(text) ?? value) : value;
}
