import { type Fields, isRecord } from '@llm-gate/core/base';
import type { Origin, Unwrap } from '@llm-gate/core/telemetry';

export interface RecordEntry {
  record: Fields;
  source: Origin;
}

export interface BrokenEntry {
  problem: string;
  source: Origin;
  /** At the end of the file, and no sign of damage before it: a write that was cut off, or a row of totals. */
  trailing?: boolean;
}

export type Entry = RecordEntry | BrokenEntry;

export interface Wrapping {
  /** Without it, only a top-level list is taken apart. */
  unwrap?: Unwrap;
  /** Whether a large value may be handed over as several, each with a part of the list that these keys lead to. */
  isDivisible?: (value: Fields, keys: string[]) => boolean;
  /** Keeps the digits of long integers in lines of JSON, at the cost of a second look at each line. */
  isExact?: boolean;
}

export const CUT_OFF = 'the last record is cut off';

/**
 * What the rows of a table are copied from. V8 makes a hash table of an object that gets many keys one by one, which is
 * several times slower to copy and read than one from `JSON.parse`.
 */
export function blankRecord(names: string[]): Fields {
  const blank: Fields = JSON.parse(JSON.stringify(Object.fromEntries(names.map((name) => [name, null]))));
  for (const name of names) blank[name] = undefined;
  return blank;
}

const MAX_WRAPPERS = 8;

/** The records in a JSON value. `lines` knows where its nested objects start. */
export function* entriesIn(
  value: unknown,
  source: Origin,
  unwrap: Unwrap | undefined,
  lines?: WeakMap<object, number>,
  depth = 0,
): Generator<Entry> {
  const items = isRecord(value) ? unwrap?.(value) : value;
  if (Array.isArray(items) && depth < MAX_WRAPPERS) {
    for (const item of items) {
      yield* entriesIn(item, { ...source, line: lines?.get(item) ?? source.line }, unwrap, lines, depth + 1);
    }
  } else yield isRecord(value) ? { record: value, source } : { problem: 'not a JSON object', source };
}
