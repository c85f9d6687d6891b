import { type Node, type ParseError, parseTree, printParseErrorCode } from 'jsonc-parser';
import { type Outline, outlineOfMap, outlineOfScalar, type Parsed, SyntaxFault } from './outline.ts';

/** Comments and trailing commas are allowed, as in an editor's settings. */
export function readJson(text: string): Parsed {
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
