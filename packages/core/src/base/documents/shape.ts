import { getOrCreate } from '../maps.ts';
import { alternatives, type JsonSchema } from './json-schema.ts';

/** `Max-Error Rate`, `maxErrorRate` and `max_error_rate` are one name. */
export function foldName(name: string): string {
  return name.toLowerCase().replace(/[\s_-]/g, '');
}

/** What a schema allows at one place in a file. It is worked out once, as a suite asks it of every case. */
export interface Shape {
  /** The schema allows anything here. */
  isOpen: boolean;
  accepts(type: string): boolean;
  /** The schema's own spelling of a key. */
  keyFor(typed: string): string | undefined;
  /** The schema's own spelling of one of its fixed values. */
  choiceFor(typed: string): string | undefined;
  ofKey(key: string): Shape;
  ofItems(): Shape;
}

const ROOTS = new Map<JsonSchema, Shape>();

export function shapeOf(root: JsonSchema): Shape {
  return getOrCreate(ROOTS, root, () => buildShape([root], root));
}

function buildShape(schemas: JsonSchema[], root: JsonSchema): Shape {
  const options = schemas.flatMap((schema) => alternatives(schema, root));
  const types = new Set(options.flatMap(({ type = 'any' }) => type));
  const keys = new Set(options.flatMap(({ properties = {} }) => Object.keys(properties)));
  const patterns = options.flatMap(({ patternProperties = {} }) =>
    Object.keys(patternProperties).map((one) => new RegExp(one)),
  );
  const choices = options
    .flatMap((option) => option.enum ?? option.const ?? [])
    .filter((one) => typeof one === 'string');
  const [foldedKeys, foldedChoices] = [byFoldedName([...keys]), byFoldedName(choices)];
  // Keys that the schema does not name share a shape, by the pattern that they match.
  const inner = new Map<string | RegExp | undefined, Shape>();
  let items: Shape | undefined;

  return {
    isOpen: options.length === 0 || types.has('any'),
    accepts: (type) => types.has(type) || (type === 'number' && types.has('integer')),
    keyFor: (typed) => (keys.has(typed) ? typed : foldedKeys.get(foldName(typed))),
    choiceFor: (typed) => (choices.length > 0 ? foldedChoices.get(foldName(typed)) : undefined),
    ofKey(key) {
      const kind = keys.has(key) ? key : patterns.find((pattern) => pattern.test(key));
      return getOrCreate(inner, kind, () => buildShape(schemasOfKey(key, options), root));
    },
    ofItems() {
      items ??= buildShape(
        options.flatMap((option) => option.items ?? []),
        root,
      );
      return items;
    },
  };
}

function byFoldedName(names: string[]): Map<string, string> {
  return new Map(names.map((name) => [foldName(name), name]));
}

function schemasOfKey(key: string, options: JsonSchema[]): JsonSchema[] {
  return options.flatMap(({ properties = {}, patternProperties = {}, additionalProperties }) => {
    if (Object.hasOwn(properties, key)) return properties[key] ?? [];
    const byPattern = Object.entries(patternProperties).find(([pattern]) => new RegExp(pattern).test(key));
    return byPattern?.[1] ?? (typeof additionalProperties === 'object' ? additionalProperties : []);
  });
}
