import type { Fields } from '../../../base/fields.ts';
import { plural } from '../../../base/text/words.ts';
import { AmbiguousValue, MalformedRecord } from '../../../base/values/values.ts';
import type { Notice } from '../../../contract/report/report.ts';
import { type RawSpan, spansIn } from './containers.ts';

/** Visits every span of a record, so that one bad span does not cost its batch. Returns what was wrong with any. */
export function forEachSpan(record: Fields, visit: (raw: RawSpan) => void): Error[] {
  const faults: Error[] = [];
  for (const raw of spansIn(record)) {
    try {
      visit(raw);
    } catch (error) {
      if (!(error instanceof MalformedRecord || error instanceof AmbiguousValue)) throw error;
      faults.push(error);
    }
  }
  return faults;
}

export function unfinishedNotices(count: number, noun: string): Notice[] {
  if (count === 0) return [];
  return [
    { level: 'warning', message: `Left out ${plural(count, noun)} that had not ended when the spans were saved.` },
  ];
}
