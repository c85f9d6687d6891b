import { GateError } from '../base/errors.ts';
import { didYouMean } from '../base/text/suggest.ts';
import { listSome } from '../base/text/words.ts';
import { matchesPattern } from '../policy/resolve.ts';

/** The items whose id matches any of the patterns, or all of them. A pattern that matches nothing is a slip. */
export function select<T extends { id: string }>(items: T[], patterns: string[] | undefined, noun: string): T[] {
  if (!patterns?.length) return items;
  const ids = items.map(({ id }) => id);
  const idle = patterns.find((pattern) => !ids.some((id) => matchesPattern(pattern, id)));
  if (idle !== undefined) {
    throw new GateError(`no ${noun} matches "${idle}".${didYouMean(idle, ids) || ` There are ${listSome(ids, 5)}.`}`);
  }
  return items.filter(({ id }) => patterns.some((pattern) => matchesPattern(pattern, id)));
}
