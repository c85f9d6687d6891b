import { type Node, type ParseError, parseTree, printParseErrorCode, visit } from 'jsonc-parser';
import { MAX_DOCUMENT_DEPTH } from '../values/nesting.ts';
import { type Outline, outlineOfMap, outlineOfScalar, type Parsed, SyntaxFault, tooDeepAt } from './outline.ts';

/** Comments and trailing commas are allowed, as in an editor's settings. */
export function readJson(text: string): Parsed {
  refuseDeepJson(text);
  const errors: ParseError[] = [];
  const root = parseTree(text, errors, { allowTrailingComma: true });
  const [error] = errors;
  if (error || !root) {
    const problem = error ? printParseErrorCode(error.error).replace(/\B[A-Z]/g, ' $&') : 'no value';
    const remedy = 'Check the commas, quotes and brackets.';
    throw new SyntaxFault(`not valid JSON: ${problem.toLowerCase()}.`, remedy, error?.offset ?? 0);
  }

  const outlineOf = (node: Node, offset = node.offset): Outline => {
    if (node.type === 'array') return { offset, children: node.children?.map((item) => outlineOf(item)) };
    if (node.type === 'object') return outlineOfMap(offset, membersOf(node, outlineOf));
    return outlineOfScalar(offset, node.value, text.slice(node.offset, node.offset + node.length));
  };
  return { outline: outlineOf(root), value: valueOfNode(root) };
}

/** The line of the value at `path`, for a text that was parsed without an outline. */
export function lineInJson(text: string, path: readonly (string | number)[]): number | undefined {
  let found: number | undefined;
  // A list or a map that is not on the way is passed over.
  const isOnTheWay = (line: number, here: (string | number)[]): boolean => {
    if (!here.every((step, index) => String(step) === String(path[index]))) return false;
    found = line + 1;
    return true;
  };
  visit(text, {
    onObjectBegin: (_offset, _length, line, _column, here) => isOnTheWay(line, here()),
    onArrayBegin: (_offset, _length, line, _column, here) => isOnTheWay(line, here()),
    // The library stops passing over only where it has these to call.
    onObjectEnd: () => {},
    onArrayEnd: () => {},
    onLiteralValue: (_value, _offset, _length, line, _column, here) => isOnTheWay(line, here()),
  });
  return found;
}

/** The parser calls itself for each level, so it is stopped in time. */
function refuseDeepJson(text: string): void {
  let depth = 0;
  const open = (offset: number): void => {
    depth += 1;
    if (depth > MAX_DOCUMENT_DEPTH) throw tooDeepAt(offset);
  };
  const close = (): void => {
    depth -= 1;
  };
  visit(text, { onObjectBegin: open, onArrayBegin: open, onObjectEnd: close, onArrayEnd: close });
}

function valueOfNode(node: Node): unknown {
  if (node.type === 'array') return node.children?.map(valueOfNode);
  return node.type === 'object' ? Object.fromEntries(membersOf(node, valueOfNode)) : node.value;
}

function membersOf<T>(object: Node, read: (value: Node, keyOffset: number) => T): [string, T][] {
  return (object.children ?? []).map((member) => {
    const [key, value = member] = member.children ?? [];
    return [key?.value, read(value, member.offset)];
  });
}
