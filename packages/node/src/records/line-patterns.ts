import type { Fields } from '@llm-gate/core/base/fields';
import { ByteCursor, type Literal, literalOf } from './byte-cursor.ts';

/** The keys of a record that its reader looks at, or `undefined` if it needs the whole. */
export type KeysNeeded = (record: Fields) => string[] | undefined;

const MAX_PATTERNS = 4;
const MAX_ATTEMPTS = 16;
const MAX_KNOWN_VALUES = 12;
const LINE_END = literalOf(Buffer.from('}\n'));
const WINDOWS_LINE_END = literalOf(Buffer.from('}\r\n'));

/** A member as it was written on some line, with its lead. */
interface Known {
  literal: Literal;
  value: unknown;
}

interface Member {
  key: string;
  /** What stands before the value, such as `, "route": `. */
  lead: Literal;
  isNeeded: boolean;
  /** Its values so far, other than numbers. */
  known: Known[];
  /** It has too many values to remember. */
  isVaried: boolean;
}

interface Pattern {
  members: Member[];
  blank: Fields;
}

/**
 * A logger writes the same keys in the same order, line after line, and mostly the same few texts. Comparing a line
 * with an earlier one checks that it is valid JSON and picks out the values that are needed, in a fraction of the time
 * of `JSON.parse`. A line that fits no pattern is simply parsed.
 */
export class LinePatterns {
  private readonly keysNeeded: KeysNeeded;
  private readonly patterns: Pattern[] = [];
  private attempts = 0;

  constructor(keysNeeded: KeysNeeded) {
    this.keysNeeded = keysNeeded;
  }

  /** Takes a line that fitted no pattern, and what it parsed to. */
  learn(line: string, record: Fields): void {
    if (this.patterns.length === MAX_PATTERNS || this.attempts === MAX_ATTEMPTS) return;
    this.attempts += 1;
    const needed = this.keysNeeded(record);
    if (!needed) return;
    const pattern = patternOf(line, record, needed);
    // A line with uneven spacing or a long value does not fit even its own pattern.
    if (matchLine(pattern, new ByteCursor(Buffer.from(`${line}\n`)))) this.patterns.push(pattern);
  }

  /** The needed part of the record at the cursor, which moves to the next line. Its bytes must be valid UTF-8. */
  match(cursor: ByteCursor): Fields | undefined {
    const start = cursor.at;
    for (const pattern of this.patterns) {
      const record = matchLine(pattern, cursor);
      if (record) return record;
      cursor.at = start;
    }
    return undefined;
  }
}

function patternOf(line: string, record: Fields, needed: string[]): Pattern {
  const space = /^\{"[^"]*": /.test(line) ? ' ' : '';
  const members = Object.keys(record).map((key, index) => ({
    key,
    lead: literalOf(Buffer.from(`${index === 0 ? '{' : `,${space}`}${JSON.stringify(key)}:${space}`)),
    isNeeded: needed.includes(key),
    known: [],
    isVaried: false,
  }));
  return { members, blank: Object.fromEntries(needed.map((key) => [key, null])) };
}

function matchLine({ members, blank }: Pattern, cursor: ByteCursor): Fields | undefined {
  const record = { ...blank };
  for (let index = 0; index < members.length; index += 1) {
    const member = members[index] as Member;
    const value = readMember(member, cursor);
    if (value === undefined) return undefined;
    if (member.isNeeded) record[member.key] = value;
  }
  return cursor.skip(LINE_END) || cursor.skip(WINDOWS_LINE_END) ? record : undefined;
}

function readMember(member: Member, cursor: ByteCursor): unknown {
  const { known } = member;
  for (let index = 0; index < known.length; index += 1) {
    const { literal, value } = known[index] as Known;
    if (cursor.skip(literal)) return value;
  }
  const start = cursor.at;
  if (!cursor.skip(member.lead)) return undefined;
  const number = cursor.plainNumber();
  if (!Number.isNaN(number)) return number;
  if (member.isVaried && !member.isNeeded && cursor.skipPlainText()) return null;

  const value = cursor.value();
  // A number could be the start of a longer one.
  if (member.isVaried || value === undefined || typeof value === 'number') return value;
  member.isVaried = known.length === MAX_KNOWN_VALUES;
  member.known = member.isVaried
    ? []
    : [...known, { literal: literalOf(cursor.bytes.subarray(start, cursor.at)), value }];
  return value;
}
