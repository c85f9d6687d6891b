import { Composer, type CST, isCollection, isMap, isNode, isScalar, isSeq, Lexer, Parser } from 'yaml';
import { MAX_DOCUMENT_DEPTH } from '../values/nesting.ts';
import { type Outline, outlineOfMap, outlineOfScalar, type Parsed, SyntaxFault, tooDeepAt } from './outline.ts';

/** The library's default of 100 would refuse a suite whose cases share one anchor. */
const MOST_ALIASES = 50_000;

const REMEDY = 'Check the indentation (spaces, not tabs), and quote text that holds ": " or starts with *, [ or {.';

export function readYaml(text: string): Parsed {
  // The library compares every key with every other, where the outline needs one look.
  const [document, second] = new Composer({ merge: true, uniqueKeys: false }).compose(
    tokensOf(text),
    true,
    text.length,
  );
  const [error] = document?.errors ?? [];
  if (error) throw new SyntaxFault(`not valid YAML: ${error.message}.`, REMEDY, error.pos[0]);
  if (second) throw new SyntaxFault('a second document starts here.', 'Remove the "---".', second.range[0]);
  return { outline: outlineOf(document?.contents), value: document?.toJS({ maxAliasCount: MOST_ALIASES }) };
}

/** Stops at the first value that is too deep, since a megabyte of brackets would take many seconds. */
function* tokensOf(text: string): Generator<CST.Token> {
  const parser = new Parser();
  for (const lexeme of new Lexer().lex(text)) {
    yield* parser.next(lexeme);
    // The stack also holds the document, and the scalar that is being read.
    if (parser.stack.length > MAX_DOCUMENT_DEPTH + 2) throw tooDeepAt(parser.offset - 1);
  }
  yield* parser.end();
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
