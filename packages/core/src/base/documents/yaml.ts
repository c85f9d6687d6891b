import { isCollection, isMap, isNode, isScalar, isSeq, parseDocument, type YAMLError } from 'yaml';
import { type Outline, outlineOfMap, outlineOfScalar, type Parsed, SyntaxFault } from './outline.ts';

/** The library's default of 100 would refuse a suite whose cases share one anchor. */
const MOST_ALIASES = 50_000;

const REMEDY = 'Check the indentation (spaces, not tabs), and quote text that holds ": " or starts with *, [ or {.';

export function readYaml(text: string): Parsed {
  // The library compares every key with every other, where the outline needs one look.
  const document = parseDocument(text, { merge: true, prettyErrors: false, uniqueKeys: false });
  const [error] = document.errors;
  if (error) throw faultOf(error);
  return { outline: outlineOf(document.contents), value: document.toJS({ maxAliasCount: MOST_ALIASES }) };
}

function faultOf({ code, message, pos: [offset] }: YAMLError): Error {
  if (code === 'RESOURCE_EXHAUSTION') return new RangeError();
  if (code === 'MULTIPLE_DOCS') return new SyntaxFault('a second document starts here.', 'Remove the "---".', offset);
  return new SyntaxFault(`not valid YAML: ${message}.`, REMEDY, offset);
}

function outlineOf(node: unknown, offset = offsetOf(node)): Outline {
  if (isSeq(node)) return { offset, children: node.items.map((item) => outlineOf(item)) };
  if (isScalar(node)) return outlineOfScalar(offset, node.value, node.source);
  if (!isMap(node)) return { offset };
  const entries = node.items.map(({ key, value }): [string, Outline] => {
    if (isCollection(key)) {
      throw new SyntaxFault(
        'YAML reads {{ … }} as a map.',
        'Put quotes around text that starts with it.',
        offsetOf(key),
      );
    }
    // A key is a name, so the case "007" must not become the case "7".
    if (isScalar(key) && typeof key.value === 'number') key.value = key.source;
    return [isScalar(key) ? String(key.source) : String(key), outlineOf(value, offsetOf(key))];
  });
  return outlineOfMap(offset, entries);
}

function offsetOf(node: unknown): number {
  return (isNode(node) && node.range?.[0]) || 0;
}
