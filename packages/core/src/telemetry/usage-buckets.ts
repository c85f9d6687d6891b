import { fieldsOf } from '../base/fields.ts';

/** Langfuse's usage buckets do not overlap: `input` leaves out `input_cache_read`. */
export function sumOfBuckets(buckets: unknown, name: RegExp): number | undefined {
  const counts = Object.entries(fieldsOf(buckets)).filter(([key]) => name.test(key));
  return counts.length === 0 ? undefined : counts.reduce((sum, [, count]) => sum + Number(count), 0);
}
