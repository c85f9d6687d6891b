import type { Fields } from '@llm-gate/core/telemetry/format';

/** The keys of a record that its reader looks at, or `undefined` if it needs the whole. */
export type KeysNeeded = (record: Fields) => string[] | undefined;

const NUMBER = String.raw`-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?`;
/** Lines are matched byte by byte, so only text that is plain ASCII can be taken from them as it is. */
const PLAIN_TEXT = String.raw`[ !#-\[\]-~]*`;
const ANY_TEXT = String.raw`[ !#-\[\]-\xff]*(?:\\(?:["\\/bfnrt]|u[\da-fA-F]{4})[ !#-\[\]-\xff]*)*`;

const scalarOf = (text: string): string => `(?:"${text}"|${NUMBER}|true|false|null)`;
const listOf = (item: string): string => `(?:${item}(?:, ?${item})*)?`;

const MAX_PATTERNS = 4;
const MAX_ATTEMPTS = 16;
const MAX_SAMPLE_LENGTH = 10_000;
/** A longer string would take V8 several times as long to allocate. */
const WINDOW_BYTES = 100_000;
const MAX_KNOWN_TEXTS = 2000;
/** V8 copies a shorter substring. A longer one points into its whole window, and would keep that in memory. */
const SHORTEST_SLICE = 13;

interface Pattern {
  regex: RegExp;
  /** One for each group of the regex. */
  captures: { key: string; kind: 'number' | 'text' | 'json' }[];
  blank: Fields;
}

/**
 * A logger writes the same keys in the same order, line after line. A regex made from one such line checks that the
 * next is valid JSON and picks out the few values that are needed, in about half the time of `JSON.parse`. A line that
 * fits no pattern is simply parsed.
 */
export class LinePatterns {
  /** Where the line that last matched ends. */
  end = 0;
  private readonly keysNeeded: KeysNeeded;
  private readonly patterns: Pattern[] = [];
  private readonly knownTexts = new Map<string, string>();
  private attempts = 0;
  /** A stretch of the block, with one character for each byte. */
  private window: { block?: Buffer; start: number; text: string } = { start: 0, text: '' };

  constructor(keysNeeded: KeysNeeded) {
    this.keysNeeded = keysNeeded;
  }

  /** Takes a line that fitted no pattern, and what it parsed to. */
  learn(line: string, record: Fields): void {
    if (this.patterns.length === MAX_PATTERNS || this.attempts === MAX_ATTEMPTS) return;
    this.attempts += 1;
    const needed = line.length <= MAX_SAMPLE_LENGTH && this.keysNeeded(record);
    if (!needed) return;
    const pattern = patternOf(line, record, needed);
    // The line may still differ from its pattern, in its spacing or by deeper nesting.
    if (pattern.regex.test(`${Buffer.from(line).toString('latin1')}\n`)) this.patterns.push(pattern);
  }

  /** The needed part of the record on the line at `start`. The block must be valid UTF-8. */
  match(block: Buffer, start: number): Fields | undefined {
    if (this.patterns.length === 0) return undefined;
    if (block !== this.window.block || start + MAX_SAMPLE_LENGTH > this.window.start + WINDOW_BYTES) {
      this.window = { block, start, text: block.toString('latin1', start, start + WINDOW_BYTES) };
    }
    const { window } = this;
    for (const { regex, captures, blank } of this.patterns) {
      regex.lastIndex = start - window.start;
      const groups = regex.exec(window.text);
      if (!groups) continue;
      this.end = window.start + regex.lastIndex;
      const record = { ...blank };
      let index = 0;
      for (const { key, kind } of captures) {
        index += 1;
        const text = groups[index];
        if (text === undefined) continue;
        record[key] = kind === 'number' ? Number(text) : kind === 'text' ? this.copyOf(text) : JSON.parse(text);
      }
      return record;
    }
    return undefined;
  }

  private copyOf(text: string): string {
    if (text.length < SHORTEST_SLICE) return text;
    const known = this.knownTexts.get(text);
    if (known !== undefined) return known;
    const copy: string = JSON.parse(`"${text}"`);
    if (this.knownTexts.size < MAX_KNOWN_TEXTS) this.knownTexts.set(copy, copy);
    return copy;
  }
}

function patternOf(line: string, record: Fields, needed: string[]): Pattern {
  const space = /^\{"[^"]*": /.test(line) ? ' ' : '';
  const captures: Pattern['captures'] = [];
  const members = Object.entries(record).map(([key, value]) => {
    const name = `${JSON.stringify(key).replace(/[^\w"]/g, '\\$&')}:${space}`;
    if (!needed.includes(key)) return name + shapeOf(value, ANY_TEXT);
    const kind = typeof value === 'number' ? 'number' : typeof value === 'string' || value === null ? 'text' : 'json';
    captures.push({ key, kind });
    const group = { number: `(${NUMBER})`, text: `"(${PLAIN_TEXT})"`, json: `(${shapeOf(value, PLAIN_TEXT)})` }[kind];
    return `${name}(?:${group}|null)`;
  });
  return {
    regex: new RegExp(`\\{${members.join(`,${space}`)}\\}\\r?\\n`, 'y'),
    captures,
    blank: Object.fromEntries(captures.map(({ key }) => [key, null])),
  };
}

/** Matches values like this one, to one level of nesting. */
function shapeOf(value: unknown, text: string): string {
  const scalar = scalarOf(text);
  if (Array.isArray(value)) return `\\[${listOf(scalar)}\\]`;
  return typeof value === 'object' && value !== null ? `\\{${listOf(`"${text}": ?${scalar}`)}\\}` : scalar;
}
