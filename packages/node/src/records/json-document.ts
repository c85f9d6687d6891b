import {
  describeTooDeep,
  type Fields,
  GateError,
  isGateError,
  isRecord,
  MAX_NESTING,
  messageOf,
} from '@llm-gate/core/base';
import { type ParsedElementInfo, Tokenizer, TokenParser, TokenType } from '@streamparser/json';
import { MAX_RECORD_BYTES, MEGABYTE, recordTooLarge } from '../system/limits.ts';
import { type Chunks, NEWLINE } from './bytes.ts';
import { CUT_OFF, type Entry, entriesIn, type Wrapping } from './entry.ts';

/** A list that has grown past this is handed over in parts, where its reader allows that. */
const PART_BYTES = 4 * MEGABYTE;

/** As in `[{ "results": { "results": [record] } }]`. What lies deeper is part of a record, and needs no line. */
const MAX_RECORD_DEPTH = 4;

/** Keeps the digits of an integer that a number cannot hold, such as a 64-bit span id. */
class ExactTokenizer extends Tokenizer {
  protected override parseNumber(text: string): number {
    const number = Number(text);
    return Number.isSafeInteger(number) || !/^-?\d+$/.test(text) ? number : (text as unknown as number);
  }
}

/** An object or list that is still open, and the key of the open value inside it. */
interface Level {
  value: unknown;
  key: string | number | undefined;
}

/** Reads JSON of any layout: a list, a wrapper, or values back to back. */
export async function* documentEntries(chunks: Chunks, file: string, wrapping: Wrapping): AsyncGenerator<Entry[]> {
  const tokenizer = new ExactTokenizer();
  const parser = new TokenParser({ separator: '' });
  const lines = new WeakMap<object, number>();
  const open: { line: number; offset: number; isList: boolean }[] = [];
  const ready: Entry[] = [];
  let [line, offset, handedOverAt, wholeValues] = [1, 0, 0, 0];
  let closedLine = 1;

  const handOver = (value: unknown, from: number): void => {
    for (const entry of entriesIn(value, { file, line: from }, wrapping.unwrap, lines)) ready.push(entry);
    handedOverAt = offset;
  };
  tokenizer.onToken = (token) => {
    offset = token.offset;
    const isList = token.token === TokenType.LEFT_BRACKET;
    const closes = token.token === TokenType.RIGHT_BRACE || token.token === TokenType.RIGHT_BRACKET;
    closedLine = (closes ? open.pop()?.line : undefined) ?? line;
    if ((isList || token.token === TokenType.LEFT_BRACE) && open.push({ line, offset, isList }) > MAX_NESTING) {
      throw new GateError(`${describeTooDeep(MAX_NESTING)}. Check the file.`, { file, line });
    }
    // Objects with commas between them are a list that was copied without its brackets.
    if (open.length > 0 || token.token !== TokenType.COMMA) parser.write(token);
  };
  parser.onValue = ({ value, key, parent, stack }: ParsedElementInfo) => {
    if (stack.length === 0) {
      wholeValues += 1;
      return handOver(value, closedLine);
    }
    if (!Array.isArray(parent)) return;
    if (stack.length === 1) return handOver(parent.pop(), closedLine);
    if (!isRecord(value)) return;
    if (stack.length <= MAX_RECORD_DEPTH) lines.set(value, closedLine);
    if (parent.length < 2 || offset - Math.max(handedOverAt, open.at(-1)?.offset ?? 0) < PART_BYTES) return;
    const root = open[0]?.isList ? 1 : 0;
    const levels = [...stack.slice(root + 1), { value: parent, key }];
    if (isDivisible(levels, wrapping)) handOver(takePart(levels), open[root]?.line ?? line);
  };

  let size = 0;
  for await (const chunk of chunks) {
    try {
      // The tokenizer counts no lines, so it is fed one at a time.
      for (let start = 0; start < chunk.length; ) {
        const newline = chunk.indexOf(NEWLINE, start);
        const end = newline === -1 ? chunk.length : newline + 1;
        tokenizer.write(chunk.subarray(start, end));
        if (newline !== -1) line += 1;
        start = end;
      }
    } catch (error) {
      if (isGateError(error) || !/^Unexpected/.test(messageOf(error))) throw error;
      const remedy = 'Look here or just before for a missing or extra comma, quote or bracket, a comment or a NaN.';
      throw new GateError(`not valid JSON. ${remedy}`, { file, line });
    }
    size += chunk.length;
    if (size - handedOverAt > MAX_RECORD_BYTES) throw recordTooLarge({ file, line: open[0]?.line ?? line });
    yield ready.splice(0);
  }

  const [unclosed] = open;
  if (!unclosed) return;
  // Of a list or a wrapper, any share may be missing.
  if (unclosed.isList || wholeValues === 0) {
    throw new GateError('the JSON that starts here is cut off. Export the file again.', { file, line: unclosed.line });
  }
  yield [{ problem: CUT_OFF, source: { file, line: unclosed.line }, trailing: true }];
}

function isDivisible(levels: Level[], { unwrap, isDivisible }: Wrapping): boolean {
  const root = levels[0]?.value;
  if (!isRecord(root)) return false;
  const keys = levels.map(({ key }) => key).filter((key) => typeof key === 'string');
  const records = unwrap?.(root);
  // Records in a list beside this one would be repeated in every part.
  const isOnlyList = records === undefined || levels.some(({ value }) => value === records);
  return records === levels.at(-1)?.value || (isOnlyList && isDivisible?.(root, keys) === true);
}

/** A copy of the outermost value as it stands. Each list keeps its last item for the next part, and gives up the rest. */
function takePart([level, ...inner]: Level[]): unknown {
  const { value, key = '' } = level as Level;
  if (!Array.isArray(value)) return { ...(value as Fields), [key]: takePart(inner) };
  const complete = value.splice(0, value.length - 1);
  return inner.length === 0 ? complete : [...complete, takePart(inner)];
}
