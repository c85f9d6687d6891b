import type { Fields } from '../../base/fields.ts';
import { lookUp } from '../../base/values/lookup.ts';
import { EXPECTED_TIME, parseTimestamp } from '../../base/values/timestamps.ts';
import { isBlank, malformed } from '../../base/values/values.ts';
import { sourcesOf } from '../../measure/fields/field-mapping.ts';
import { CallReader } from '../call-reader.ts';
import type { FormatReader, ReadOptions } from '../format.ts';

/** Gives a foreign record native names, and leaves the checking of its values to others. `undefined`: no model call. */
export type Translate = (record: Fields, options: ReadOptions) => Fields | undefined;

/** The reader of a format in which each record stands alone. */
export function translating(translate: Translate): (options: ReadOptions) => FormatReader {
  return (options) => {
    const reader = new CallReader(options);
    return {
      add(record, origin) {
        const native = translate(record, options);
        return native ? [reader.read(native, origin, record)] : [];
      },
    };
  };
}

/** A field that is `startTime` in one export and `start_time` in the next. The first that says something wins. */
export function fieldOf(record: unknown, ...paths: string[]): unknown {
  for (const path of paths) {
    const value = lookUp(record, path);
    if (!isBlank(value)) return value;
  }
  return undefined;
}

/** Tools that have no price for a model write a cost of zero. */
export function unlessZero(cost: unknown): unknown {
  return Number(cost) === 0 ? undefined : cost;
}

/** A time that a duration depends on, so that one which cannot be read is a fault and not a missing value. */
export function timeIn(record: Fields, key: string, { mapping }: ReadOptions): number | undefined {
  const value = fieldOf(record, key);
  if (value === undefined) return undefined;
  const time = parseTimestamp(value, { order: sourcesOf(mapping).get('timestamp')?.order });
  if (time === undefined) throw malformed(key, value, EXPECTED_TIME);
  return time;
}
