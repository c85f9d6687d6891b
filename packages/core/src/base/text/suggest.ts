import { distance } from 'fastest-levenshtein';

const NEGATION = /^(does[-_ ])?(not|non?)[-_ ]/i;

/** The candidate that `typed` is most likely a slip for, if any is near enough. */
export function nearest(typed: string, candidates: Iterable<string>): string | undefined {
  let best: string | undefined;
  let shortest = Math.max(2, Math.floor(typed.length * 0.4)) + 1;
  for (const candidate of candidates) {
    const edits = distance(typed.toLowerCase(), candidate.toLowerCase());
    if (edits < shortest) [best, shortest] = [candidate, edits];
  }
  return best;
}

/** A sentence to append to an error, or nothing. It never suggests the opposite of what was typed. */
export function didYouMean(typed: string, candidates: Iterable<string>): string {
  const match = nearest(typed, candidates);
  return match === undefined || (NEGATION.test(typed) && !/^no/i.test(match)) ? '' : ` Did you mean "${match}"?`;
}

/** The same for the type of an evaluator, which other tools negate by its name. */
export function suggestType(typed: string, types: string[]): string {
  const positive = NEGATION.test(typed) ? nearest(typed.replace(NEGATION, ''), types) : undefined;
  return positive ? ` To require the opposite, write { type: ${positive}, negate: true }.` : didYouMean(typed, types);
}
