import { findNodeAtLocation, type Node, type ParseError, parseTree, printParseErrorCode } from 'jsonc-parser';
import { isMap, isNode, isScalar, isSeq, LineCounter, parseDocument as parseYaml } from 'yaml';
import { GateError, isGateError, messageOf } from '../errors.ts';
import type { Source } from '../observation.ts';

export type Path = readonly (string | number)[];

/** A parsed YAML or JSON file that remembers where each value was written. */
export interface Document<T = unknown> {
  value: T;
  /** The line of the key or item at `path`, or of the nearest thing that holds it. */
  sourceOf(path: Path): Source;
}

export const MAX_DOCUMENT_DEPTH = 100;

export function parseDocument(text: string, file: string): Document {
  if (text.trim() === '')
    throw new GateError('the file is empty. Check the path, or the step that writes it.', { file });
  try {
    // The YAML parser reads JSON too, but takes seconds over a large suite.
    const document = /\.jsonc?$/i.test(file) ? readJson(text, file) : readYaml(text, file);
    if (isTooDeep(document.value, 0)) throw new RangeError();
    return document;
  } catch (error) {
    if (isGateError(error)) throw error;
    const tooDeep = (error as Error).name === 'RangeError';
    throw new GateError(tooDeep ? `nesting is deeper than ${MAX_DOCUMENT_DEPTH} levels.` : messageOf(error), { file });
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

function isTooDeep(value: unknown, depth: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return depth >= MAX_DOCUMENT_DEPTH || Object.values(value).some((inner) => isTooDeep(inner, depth + 1));
}

function readYaml(text: string, file: string): Document {
  const lines = new LineCounter();
  const parsed = parseYaml(text, { lineCounter: lines, merge: true, prettyErrors: false });
  const at = (offset: number): Source => ({ file, line: lines.linePos(offset).line });
  const [error] = parsed.errors;
  if (error?.code === 'RESOURCE_EXHAUSTION') throw new RangeError();
  if (error) {
    const remedy =
      error.code === 'DUPLICATE_KEY'
        ? 'Keep one of the two.'
        : 'Check the indentation (spaces, not tabs), and quote text that holds ":" or starts with "*".';
    throw new GateError(`not valid YAML: ${error.message}. ${remedy}`, at(error.pos[0]));
  }

  const sourceOf = (path: Path): Source => {
    let node: unknown = parsed.contents;
    let offset = parsed.contents?.range[0] ?? 0;
    for (const step of path) {
      const pair = isMap(node) && node.items.find(({ key }) => isScalar(key) && String(key.value) === String(step));
      const anchor = pair ? pair.key : isSeq(node) && node.items[Number(step)];
      if (!isNode(anchor)) break;
      offset = anchor.range?.[0] ?? offset;
      node = pair ? pair.value : anchor;
    }
    return at(offset);
  };
  return { value: parsed.toJS(), sourceOf };
}

function readJson(text: string, file: string): Document {
  const lines = new LineCounter();
  lines.addNewLine(0);
  for (const { index } of text.matchAll(/\n/g)) lines.addNewLine(index + 1);
  const at = (offset: number): Source => ({ file, line: lines.linePos(offset).line });

  const errors: ParseError[] = [];
  const root = parseTree(text, errors, { allowTrailingComma: true });
  const [error] = errors;
  if (error || !root) {
    const problem = error ? printParseErrorCode(error.error).replace(/\B[A-Z]/g, ' $&') : 'no value';
    const remedy = 'Check the commas, quotes and brackets.';
    throw new GateError(`not valid JSON: ${problem.toLowerCase()}. ${remedy}`, at(error?.offset ?? 0));
  }

  const valueOfNode = (node: Node): unknown => {
    if (node.type === 'array') return node.children?.map(valueOfNode);
    if (node.type !== 'object') return node.value;
    const entries = new Map<string, unknown>();
    for (const { children: [key, value] = [], offset } of node.children ?? []) {
      if (entries.has(key?.value)) throw new GateError(`"${key?.value}" is given twice. Keep one.`, at(offset));
      entries.set(key?.value, value && valueOfNode(value));
    }
    return Object.fromEntries(entries);
  };

  const sourceOf = (path: Path): Source => {
    let node = root;
    for (const step of path) {
      const child = findNodeAtLocation(node, [node.type === 'array' ? Number(step) : String(step)]);
      if (!child) break;
      node = child;
    }
    return at(node.parent?.type === 'property' ? node.parent.offset : node.offset);
  };
  return { value: valueOfNode(root), sourceOf };
}
