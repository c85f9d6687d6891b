import { remembering } from '../../base/maps.ts';
import { readWords } from '../quality/reading.ts';
import { MONTHS } from './amounts.ts';
import type { Clause } from './clauses.ts';

/** Within a row, words in different groups exclude each other. */
const CONTRASTS = [
  'hourly hour|daily day|weekly week|monthly month|yearly annual annually year',
  'Monday|Tuesday|Wednesday|Thursday|Friday|Saturday|Sunday',
  MONTHS.filter((month) => month !== 'May').join('|'),
  'red|green|blue|yellow|black|white|grey gray|purple|brown',
  'north|south|east|west',
  'before|after',
  'above more higher greater|below less lower fewer',
  'maximum|minimum',
  'increase rise rose grow grew|decrease fall fell drop shrink',
  'open|closed shut',
  'allowed permitted|forbidden prohibited banned',
  'approved accepted granted|rejected denied declined refused',
  'enabled|disabled',
  'included|excluded',
  'required mandatory|optional',
  'safe|dangerous',
  'positive|negative|neutral',
  'succeeded|failed',
].map((row) => row.split('|').map((group) => readWords(group).map(({ stem }) => stem)));

const CONTRASTED = new Set(CONTRASTS.flat(2));

/** "Not after 30 days" and "within 30 days" agree, so a negation counts only between clauses with the same bounds. */
const BOUNDS = readWords('only within until unless without except after before').map(({ stem }) => stem);

const ALIKE = 2 / 3;

/** Whether the answer has this clause of the expected answer the other way round, and nowhere the right way. */
export function isContradicted(expected: Clause, given: Clause[]): boolean {
  const alike = given.filter((clause) => areAlike(expected, clause));
  const closest = Math.max(...new Set(alike.map((clause) => countShared(expected, clause))));
  const nearest = alike.filter((clause) => countShared(expected, clause) === closest);
  return nearest.length > 0 && nearest.every((clause) => areOpposed(expected, clause));
}

/** Whether `given` has this word with a prefix that negates it, or without the one that it has. */
export function hasNegatedForm(stem: string, given: Clause): boolean {
  return stem.length > 3 && !given.stems.has(stem) && negatedFormsOf(stem).some((form) => given.stems.has(form));
}

const negatedFormsOf = remembering((stem) =>
  ['un', 'non', 'in', 'im']
    .flatMap((prefix) => (stem.startsWith(prefix) ? [prefix + stem, stem.slice(prefix.length)] : [prefix + stem]))
    .filter((form) => form.length > 3),
);

/** Whether the two words are of one group, as "monthly" and "month" are. */
export function areSynonyms(one: string, other: string): boolean {
  return (
    CONTRASTED.has(one) && CONTRASTS.some((row) => row.some((group) => group.includes(one) && group.includes(other)))
  );
}

function countShared(expected: Clause, given: Clause): number {
  const has = (value: number): boolean => given.terms.some(({ amount }) => amount?.value === value);
  return expected.terms.filter(({ stem, amount }) =>
    amount ? has(amount.value) : given.stems.has(stem) || hasNegatedForm(stem, given),
  ).length;
}

function areAlike(expected: Clause, given: Clause): boolean {
  const contrasts = countContrasts(expected, given);
  const shared = countShared(expected, given);
  const size = Math.max(Math.min(expected.terms.length, given.terms.length), expected.terms.length / 2);
  return shared > 0 && shared + contrasts >= ALIKE * size;
}

function areOpposed(expected: Clause, given: Clause): boolean {
  const contrasts = countContrasts(expected, given);
  const prefixes = expected.terms.filter(({ stem }) => hasNegatedForm(stem, given)).length;
  if (expected.isNegated === given.isNegated) return contrasts + prefixes > 0;
  return contrasts + prefixes === 0 && BOUNDS.every((word) => expected.stems.has(word) === given.stems.has(word));
}

function countContrasts(expected: Clause, given: Clause): number {
  if (![...expected.stems].some((stem) => CONTRASTED.has(stem))) return 0;
  const has = ({ stems }: Clause, group: string[]): boolean => group.some((stem) => stems.has(stem));
  const hasOwn = (one: Clause, other: Clause, row: string[][]): boolean =>
    row.some((group) => has(one, group) && !has(other, group));
  return CONTRASTS.filter((row) => hasOwn(expected, given, row) && hasOwn(given, expected, row)).length;
}
