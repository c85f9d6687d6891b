import { type Fields, fieldsOf, isRecord, MAX_DOCUMENT_DEPTH, parseDocument } from '@llm-gate/core/base';
import { parsedJson } from '../templates.ts';
import { type Assertion, type AssertionType, type Check, finding } from './assertion.ts';

const LONGEST_OBJECT = 100_000;
/** An answer of nothing but open braces must not take minutes. */
const MOST_STARTS = 2000;

const lacksSchema = ({ value }: Assertion): string | undefined =>
  !value || isRecord(schemaIn(value)) ? undefined : 'a "value" that is a JSON Schema, or none';

const wholeJson = (text: string): unknown[] => [parsedJson(text)].filter((value) => value !== undefined);

export const isJson: AssertionType = {
  lacks: lacksSchema,
  becomes: ({ value }) => (value ? jsonCheck(wholeJson, 'is', 'is not') : { type: 'valid_json' }),
};

export const containsJson: AssertionType = {
  lacks: lacksSchema,
  becomes: () => jsonCheck(objectsIn, 'contains', 'contains no'),
};

function jsonCheck(find: (text: string) => unknown[], yes: string, no: string): Check {
  return async (subject) => {
    const { value, text, runtime } = subject;
    const values = find(text);
    if (!value || values.length === 0)
      return finding(subject, values.length > 0, `The answer ${values.length > 0 ? yes : no} JSON.`);
    const misfits = await runtime.work('misfits', { schema: fieldsOf(schemaIn(value)), values });
    const holds = misfits.includes(null);
    return finding(
      subject,
      holds,
      `The answer's JSON ${holds ? 'fits' : 'does not fit'} the schema.`,
      holds ? undefined : (misfits.at(-1) ?? undefined),
    );
  };
}

/** In a table, a schema is text. */
export function schemaIn(value: unknown): unknown {
  return typeof value === 'string' ? parsedYaml(value) : value;
}

/** The outermost objects in a text. As in promptfoo, they may have bare keys, comments or no closing brace. */
export function objectsIn(text: string): Fields[] {
  const objects: Fields[] = [];
  let start = text.indexOf('{');
  for (let starts = 0; start >= 0 && starts < MOST_STARTS; starts += 1) {
    const rest = text.slice(start, start + LONGEST_OBJECT);
    const strict = balanced(rest, /"(?:[^"\\]|\\.)*"|[{}]/g);
    const json = strict.open === 0 ? parsedJson(strict.text) : undefined;
    const loose = json ? strict : balanced(rest, /[{}]/g);
    const value =
      json ??
      (loose.open > MAX_DOCUMENT_DEPTH ? undefined : parsedYaml(withoutComments(loose.text) + '}'.repeat(loose.open)));
    if (isRecord(value)) objects.push(value);
    start = text.indexOf('{', start + (isRecord(value) ? loose.text.length : 1));
  }
  return objects;
}

/** The text up to the brace that closes its first, or all of it, with how many are still open. */
function balanced(text: string, tokens: RegExp): { text: string; open: number } {
  let open = 0;
  for (const { 0: token, index } of text.matchAll(tokens)) {
    open += Number(token === '{') - Number(token === '}');
    if (open === 0) return { text: text.slice(0, index + 1), open };
    if (open > MAX_DOCUMENT_DEPTH) break;
  }
  return { text, open };
}

function withoutComments(text: string): string {
  return text.replace(/("(?:[^"\\\n]|\\.)*")|(?<!:)\/\/.*/g, '$1');
}

function parsedYaml(text: string): unknown {
  try {
    return parseDocument(text, 'text.yaml').value;
  } catch {
    return undefined;
  }
}
