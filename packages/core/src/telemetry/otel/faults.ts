import type { Fields } from '../../base/fields.ts';
import { AmbiguousValue, MalformedRecord } from '../../base/values/values.ts';
import { type RawSpan, someSpan } from './containers.ts';

/** Visits every span of a record, so that one bad span does not cost its batch. Returns what was wrong with any. */
export function forEachSpan(record: Fields, visit: (raw: RawSpan) => void): Error[] {
  const faults: Error[] = [];
  someSpan(record, (raw) => {
    try {
      visit(raw);
    } catch (error) {
      if (!(error instanceof MalformedRecord || error instanceof AmbiguousValue)) throw error;
      faults.push(error);
    }
    return false;
  });
  return faults;
}
