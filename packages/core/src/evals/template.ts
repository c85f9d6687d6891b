import { Liquid, type Template as Parsed } from 'liquidjs';
import { foldName } from '../base/documents/shape.ts';
import { GateError, messageOf } from '../base/errors.ts';
import { isRecord, mapTexts } from '../base/fields.ts';
import type { Source } from '../base/source.ts';
import { didYouMean } from '../base/text/suggest.ts';
import { listSome } from '../base/text/words.ts';
import type { FileReference } from '../trace/attachment.ts';
import { contentOfParts, type Message } from '../trace/message.ts';

type Vars = Record<string, unknown>;

export interface Template<T> {
  /** The names of the variables that it reads. */
  variables: string[];
  /** `source` is the case that the variables come from. */
  fill(vars: Vars, source: Source): T;
}

const liquid = new Liquid({
  strictVariables: true,
  strictFilters: true,
  // The same prompt on every machine, and no slow look-up of this one's locale.
  locale: 'en-US',
  // `{% if x %}` and `{{ x | default: … }}` are how a template says that a variable is optional.
  lenientIf: true,
  ownPropertyOnly: true,
  // With no templates of its own, `{% include %}` would read files.
  templates: {},
  renderLimit: 5000,
  memoryLimit: 2e7,
  outputEscape: (value: unknown) =>
    typeof value === 'object' && value !== null ? JSON.stringify(value) : String(value ?? ''),
});

/** `neutralise` is applied to each text that the template takes from a variable. */
export function compileText(text: string, written: Source, neutralise?: (text: string) => string): Template<string> {
  const parsed = parse(text, written);
  const variables = liquid.globalVariablesSync(parsed, { partials: false });
  return {
    variables,
    fill(vars, source) {
      try {
        const scope = pick(variables, vars);
        return liquid.renderSync(parsed, neutralise ? (mapTexts(scope, neutralise) as Vars) : scope);
      } catch (error) {
        throw new GateError(explain(error, Object.keys(vars)), source);
      }
    },
  };
}

export type MessagesTemplate = Template<Message<FileReference>[]>;

export function compileMessages(messages: Message<FileReference>[], written: Source): MessagesTemplate {
  const compiled = messages.map((message) => ({
    message,
    parts: (message.parts ?? [message.content]).map((part) => compilePart(part, written)),
  }));
  return {
    variables: compiled.flatMap(({ parts }) => parts.flatMap(({ variables }) => variables)),
    fill: (vars, source) =>
      compiled.map(({ message, parts }) => ({
        ...message,
        ...contentOfParts(parts.map(({ fill }) => fill(vars, source))),
      })),
  };
}

/** A path is read from where it was written: in the case if a variable gives all of it, and else in the template. */
function compilePart(part: string | FileReference, written: Source): Template<string | FileReference> {
  if (typeof part === 'string') return compileText(part, written);
  const { variables, fill } = compileText(part.location, written);
  const isOwn = !part.location.startsWith('{{');
  return {
    variables,
    fill: (vars, source) => ({
      ...part,
      location: fill(vars, source),
      source: isOwn ? written : source,
      isConstant: variables.length === 0,
    }),
  };
}

const KEEP_BRACES = 'Put literal braces between {% raw %} and {% endraw %}.';

function parse(text: string, written: Source): Parsed[] {
  try {
    return liquid.parse(text);
  } catch (error) {
    throw new GateError(`the template is not valid Liquid: ${messageOf(error)}. ${KEEP_BRACES}`, written);
  }
}

/** `{{ order_id }}` finds a column that is headed "Order ID". */
function pick(names: string[], vars: Vars): Vars {
  const keyOf = (name: string): string | undefined =>
    Object.hasOwn(vars, name) ? name : Object.keys(vars).find((key) => foldName(key) === foldName(name));
  return Object.fromEntries(
    names.flatMap((name) => [keyOf(name) ?? []].flat().map((key) => [name, printable(vars[key])])),
  );
}

function explain(error: unknown, given: string[]): string {
  const [, name] = /^undefined variable: (.+?), line:/.exec(messageOf(error)) ?? [];
  if (name === undefined) return `the template cannot be filled in for this case: ${messageOf(error)}.`;
  const has = given.length > 0 ? ` The case has ${listSome(given, 8)}.` : '';
  const remedy = didYouMean(name, given) || ` Add it.${has} ${KEEP_BRACES}`;
  return `the template needs the variable "${name}", which this case lacks.${remedy}`;
}

const PRINTS_AS_JSON = {
  toString(): string {
    return JSON.stringify(this);
  },
};

/** Filters such as `join` and `append` would print an object as [object Object]. */
function printable(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(printable);
  if (!isRecord(value) || value instanceof Date) return value;
  const copy = Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, printable(inner)]));
  return Object.setPrototypeOf(copy, PRINTS_AS_JSON);
}

export const LONE_VARIABLE = /^\{\{\s*([\p{L}_][\p{L}\d_.[\]-]*)\s*\}\}$/u;

/** A variable that stands alone keeps its type, and so may be a whole list or a number. Any other template is text. */
export function compileValue(text: string, written: Source): Template<unknown> {
  const name = LONE_VARIABLE.exec(text)?.[1];
  if (name === undefined) return compileText(text, written);
  const { variables, fill } = compileText(`{{ ${name} | json }}`, written);
  return { variables, fill: (vars, source) => JSON.parse(fill(vars, source)) };
}
