import { UNSPACED } from '../quality/tokens.ts';
import { isSameAmount, MONTHS } from './amounts.ts';
import type { Clause, Term } from './clauses.ts';
import { areSynonyms, hasNegatedForm, isContradicted } from './contradictions.ts';

/** The question, the expected answer and the answer. */
export interface Reading {
  asked: Clause[];
  expected: Clause[];
  given: Clause[];
}

/** An expected answer of up to this many terms is a phrase, of which every word counts. */
const LONGEST_PHRASE = 3;
/** Up to this many, it makes one point, so each of its numbers and names counts. */
const LONGEST_SENTENCE = 6;
/** Of a longer one, a paraphrase keeps at least this share of the words that the question did not give away. */
const SHARE_KEPT = 1 / 3;
/** "York" is not "New York", though "Obama" is "Barack Obama". */
const PART_OF_NAME = /^(?:new|north|south|east|west|san|los|saint)/i;

const MISSING = 'does not state the expected answer';
const OTHER_NUMBER = 'gives a different number or unit';
const OPPOSITE = 'says the opposite of the expected answer';

const termsIn = (clauses: Clause[]): Term[] => clauses.flatMap(({ terms }) => terms);
const isIn = (term: Term, terms: Term[]): boolean => terms.some((other) => isSameTerm(term, other));

/** What is wrong with the answer, in words that quote nothing. With `conflicts`, it may leave anything out. */
export function faultOfFacts(reading: Reading, seeks: 'all' | 'conflicts'): string | undefined {
  const [asked, expected, given] = [termsIn(reading.asked), termsIn(reading.expected), termsIn(reading.given)];
  const fresh = expected.filter((term) => !isIn(term, asked));
  // The question may offer the answer, as in "Paris or Lyon?".
  const key = fresh.length > 0 ? fresh : expected;
  const added = given.filter((term) => !term.isDenied && !isIn(term, asked) && !isIn(term, expected));
  const missing = key.filter((term) => !isGiven(term, reading.given));

  const numbers = key.filter(({ amount }) => amount);
  const isReplaced = (term: Term): boolean => added.some((other) => isRivalNumber(term, other, expected.length));
  if (numbers.some((term) => (missing.includes(term) ? isReplaced(term) : isMisplaced(term, reading))))
    return OTHER_NUMBER;
  const isPhrase = isPhraseOrList(reading.expected);
  const isOpposed = isPhrase
    ? key.some((term) => !missing.includes(term) && isDisowned(term, reading))
    : reading.expected.some((clause) => isContradicted(clause, reading.given));
  if (isOpposed) return OPPOSITE;
  if (seeks === 'conflicts') return undefined;

  const lacking = missing.filter((term) => !isForename(term, reading));
  const isLacking = (term: Term): boolean => lacking.includes(term);
  const names = key.filter(({ isName }) => isName);
  if (
    names.some(isLacking) &&
    added.some(({ isName, text }) => isName && !MONTHS.includes(text)) &&
    names.length <= LONGEST_PHRASE &&
    key.length <= LONGEST_SENTENCE
  )
    return 'gives a different name';
  if (isPhrase) {
    if (expected.every(({ amount }) => amount && !amount.unit) && !isInOrder(expected, given)) return MISSING;
    if (fresh.length === 0 && picksOtherOption(key, reading)) return MISSING;
    if (numbers.some((term) => countsOtherThing(term, given))) return OTHER_NUMBER;
    const needed = numbers.length > 0 ? [...numbers, ...names] : key;
    return needed.some(isLacking) ? MISSING : undefined;
  }

  const facts = [...numbers.filter(({ text }) => text !== '1'), ...names];
  const kept = key.length - lacking.length;
  if (facts.length > 0 && key.length <= LONGEST_SENTENCE) {
    if (!facts.some(isLacking)) return undefined;
    // The point is the number, or else the name at the sentence's start or end. The other names only set the scene.
    const figures = facts.filter(({ amount }) => amount);
    const [opening] = key;
    const name = asked.length > 0 && opening === expected[0] && key[1]?.isName ? key[1] : facts.at(-1);
    const isPoint = figures.length > 0 ? !figures.some(isLacking) : name && !isLacking(name) && added.length === 0;
    const needsEvery = reading.expected.length > 1 || names.some(({ text }) => MONTHS.includes(text));
    return isPoint && !needsEvery ? undefined : MISSING;
  }
  if (key.length <= 2) return kept === key.length || (kept > 0 && added.length === 0) ? undefined : MISSING;
  // A short answer is held to its own length, so that the gist of a long expected answer will do.
  const size = Math.min(key.length, Math.max(kept + added.length, 2 / SHARE_KEPT));
  const hasEveryFact = facts.length > 0 && !facts.some(isLacking);
  return kept >= SHARE_KEPT * size || hasEveryFact ? undefined : MISSING;
}

/** As "New York" or "red, green and blue" is, and a sentence is not. */
function isPhraseOrList(clauses: Clause[]): boolean {
  const isShort = termsIn(clauses).length <= LONGEST_PHRASE || clauses.every(({ terms }) => terms.length === 1);
  return isShort && clauses.every(({ stems, terms, isNegated }) => stems.size + Number(isNegated) <= terms.length + 1);
}

function isSameTerm(one: Term, other: Term): boolean {
  if (one.amount || other.amount) return Boolean(one.amount && other.amount && isSameAmount(one.amount, other.amount));
  return one.stem === other.stem;
}

function isGiven(term: Term, given: Clause[]): boolean {
  return given.some((clause) => {
    if (term.amount) return isIn(term, clause.terms);
    // Where no space parts words, the same text may be split in two ways.
    if (UNSPACED.test(term.text)) return [...clause.stems].join('').includes(term.stem);
    const isRestated = clause.isNegated !== term.isDenied && hasNegatedForm(term.stem, clause);
    return isRestated || clause.stems.has(term.stem) || clause.terms.some(({ stem }) => areSynonyms(stem, term.stem));
  });
}

/** Beside a long expected answer, a number that counts something else is a further detail. */
function isRivalNumber({ amount: wanted }: Term, { amount: other }: Term, length: number): boolean {
  if (!wanted || !other) return false;
  if (length <= LONGEST_PHRASE || wanted.value === other.value) return true;
  if (wanted.unit && other.unit) return wanted.unit.kind === other.unit.kind;
  return !wanted.unit && !other.unit && wanted.noun === other.noun;
}

/** "5 oranges" is not "5 apples", though "5 red apples" is. */
function countsOtherThing(term: Term, given: Term[]): boolean {
  const noun = term.amount?.noun;
  if (noun === undefined || UNSPACED.test(noun) || given.some(({ stem }) => stem === noun)) return false;
  return given.filter((other) => isSameTerm(term, other)).every(({ amount }) => amount?.noun ?? amount?.unit);
}

/** The answer has the number, but says it of something else, or offers another beside it. */
function isMisplaced(term: Term, { asked, expected, given }: Reading): boolean {
  const own = expected.find(({ terms }) => terms.includes(term))?.terms ?? [];
  const words = own.filter(({ amount }) => !amount);
  const topic = termsIn(asked);
  const isRival = (other: Term): boolean =>
    !other.isDenied && isRivalNumber(term, other, Number.POSITIVE_INFINITY) && !isIn(other, own) && !isIn(other, topic);
  const right = given.filter(({ terms }) => isIn(term, terms));
  const offersBoth = ({ stems, terms }: Clause): boolean => stems.has('or') && terms.some(isRival);
  if (right.every(offersBoth)) return true;

  const wrong = given.filter(({ terms }) => terms.some(isRival) && !isIn(term, terms));
  const concludes = ({ stems }: Clause): boolean => stems.has('answer');
  if (termsIn(expected).length === 1 && wrong.some(concludes) && !right.some(concludes)) return true;

  const subject = words.length > 1 ? words : [...words, ...topic.filter(({ amount }) => !amount)];
  const onSubject = ({ stems }: Clause): number => subject.filter(({ stem }) => stems.has(stem)).length;
  const strays = ({ terms }: Clause): boolean => terms.some((other) => !other.amount && !isIn(other, subject));
  const isAboutAnother = (clause: Clause): boolean =>
    right.every((other) => strays(other) && onSubject(other) > 0 && onSubject(other) < onSubject(clause));
  return wrong.some((clause) => !strays(clause) && isAboutAnother(clause));
}

/** Wherever the answer has the term, it denies it: "not Canberra", or "Canberra is not the capital". */
function isDisowned(term: Term, { asked, given }: Reading): boolean {
  const topic = termsIn(asked);
  const isAboutTopic = (other: Term): boolean => isIn(other, topic) || /^(?:right|correct|answer)$/.test(other.stem);
  const denials = given.flatMap(({ terms, isNegated }) =>
    terms.flatMap((other, at) => {
      if (!isSameTerm(term, other)) return [];
      const rest = terms.slice(at + 1).filter(({ isDenied }) => isDenied);
      return other.isDenied || (isNegated && at === 0 && rest.length > 0 && rest.every(isAboutTopic));
    }),
  );
  return denials.length > 0 && denials.every((isDenied) => isDenied !== term.isDenied);
}

/** A first name may be left out, unless another stands in its place. */
function isForename(term: Term, { expected, given }: Reading): boolean {
  const terms = expected.find((clause) => clause.terms.includes(term))?.terms ?? [];
  const surname = terms[terms.indexOf(term) + 1];
  if (!surname?.isName || !/^\p{Lu}\p{Ll}/u.test(term.text) || PART_OF_NAME.test(term.text)) return false;
  if (!/^\p{Lu}\p{Ll}+$/u.test(surname.text)) return false;
  return given.some((clause) =>
    clause.terms.some((other, at) => isSameTerm(surname, other) && !/^\p{Lu}/u.test(clause.terms[at - 1]?.text ?? '')),
  );
}

/** A score of 3-2 is not one of 2-3. */
function isInOrder(expected: Term[], given: Term[]): boolean {
  let found = 0;
  for (const term of given) {
    const next = expected[found];
    if (next && isSameTerm(next, term)) found += 1;
  }
  return found === expected.length;
}

/** "Lyon is larger than Paris" has the word Paris, and picks Lyon. */
function picksOtherOption(key: Term[], { given }: Reading): boolean {
  return given
    .filter(({ terms }) => key.some((term) => isIn(term, terms)))
    .every(({ stems, terms }) => stems.has('than') && !key.some((term) => isIn(term, terms.slice(0, -1))));
}
