import { distance } from 'fastest-levenshtein';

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

/** A sentence to append to an error, or nothing. */
export function didYouMean(typed: string, candidates: Iterable<string>): string {
  const match = nearest(typed, candidates);
  return match === undefined ? '' : ` Did you mean "${match}"?`;
}
