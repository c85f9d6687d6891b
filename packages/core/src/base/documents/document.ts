import { LineCounter } from 'yaml';
import { GateError, messageOf } from '../errors.ts';
import type { Source } from '../source.ts';
import { isLongInteger } from '../values/exact-json.ts';
import { MAX_DOCUMENT_DEPTH } from '../values/nesting.ts';
import { readJson } from './json.ts';
import { follow, type Parsed, SyntaxFault, tooDeepAt } from './outline.ts';
import { readYaml } from './yaml.ts';

export type Path = readonly (string | number)[];

/** A parsed YAML or JSON file that remembers where each value was written. */
export interface Document<T = unknown> {
  value: T;
  /** The line of the key or item at `path`, or of the nearest thing that holds it. */
  sourceOf(path: Path): Source;
  /** The number at `path` as it was typed, where printing it would give something else. */
  spellingOf?(path: Path): string | undefined;
}

/** How many values YAML's aliases may add to a file. */
const MOST_ALIASED_VALUES = 2_000_000;

/** What comes along when a file is pasted from a word processor or a chat. */
const PASTE_MARKS: [RegExp, string][] = [
  [/^```/, 'Remove the Markdown fence around the file.'],
  [/[“”]/, 'This line has curly quotes. Type straight ones.'],
  [/\u00a0/, 'This line has a non-breaking space. Type an ordinary one.'],
];

export function parseDocument(saved: string, file: string): Document {
  const text = saved.replace(/\r\n?/g, '\n');
  if (text.trim() === '')
    throw new GateError('the file is empty. Check the path, or the step that writes it.', { file });
  const lines = new LineCounter();
  lines.addNewLine(0);
  for (const { index } of text.matchAll(/\n/g)) lines.addNewLine(index + 1);
  const at = (offset: number): Required<Source> => ({ file, line: lines.linePos(offset).line });

  try {
    // The YAML parser reads JSON too, but takes seconds over a large suite.
    const { value, outline } = /\.jsonc?$/i.test(file) ? readJson(text) : readYaml(text);
    refuseOversize({ value, outline }, text.length + MOST_ALIASED_VALUES);
    return {
      value,
      sourceOf: (path) => at(follow(outline, path).offset),
      spellingOf: (path) => follow(outline, path).spelling,
    };
  } catch (error) {
    if (error instanceof SyntaxFault) {
      const source = at(error.offset);
      const line = text.slice(lines.lineStarts[source.line - 1], lines.lineStarts[source.line]);
      const [, hint] = PASTE_MARKS.find(([pattern]) => pattern.test(line)) ?? [];
      throw new GateError(`${error.message} ${hint ?? error.remedy}`, source);
    }
    // A YAML map that merges itself exhausts the stack.
    const tooDeep = (error as Error).name === 'RangeError';
    throw new GateError(messageOf(tooDeep ? tooDeepAt(0) : error), { file });
  }
}

/** A document for a value that a program built. */
export function documentOf(value: unknown, name: string): Document {
  return { value, sourceOf: () => ({ file: name }) };
}

/** The part of a document at `path`, such as a suite's `gates`. */
export function subdocument<T>(document: Document, path: Path, value: T): Document<T> {
  return { value, sourceOf: (inner) => document.sourceOf([...path, ...inner]) };
}

/** The document's value, in which an integer that a number cannot hold is the text that was typed. */
export function withLongIntegers(
  { value: root, spellingOf }: Document,
  appliesAt: (path: Path) => boolean = () => true,
): unknown {
  const visit = (value: unknown, path: Path): unknown => {
    if (typeof value === 'number') {
      const typed = spellingOf?.(path) ?? String(value);
      return isLongInteger(typed) && appliesAt(path) ? typed : value;
    }
    if (Array.isArray(value)) return value.map((item, index) => visit(item, [...path, index]));
    if (typeof value !== 'object' || value === null) return value;
    return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, visit(inner, [...path, key])]));
  };
  return visit(root, []);
}

function refuseOversize({ value: root, outline }: Parsed, mostValues: number): void {
  let values = 0;
  const path: string[] = [];
  const visit = (value: unknown): void => {
    values += 1;
    if (values > mostValues) throw new Error('its aliases expand to millions of values. Use fewer of them.');
    if (typeof value !== 'object' || value === null) return;
    if (path.length >= MAX_DOCUMENT_DEPTH) throw tooDeepAt(follow(outline, path).offset);
    for (const [key, inner] of Object.entries(value)) {
      path.push(key);
      visit(inner);
      path.pop();
    }
  };
  visit(root);
}
