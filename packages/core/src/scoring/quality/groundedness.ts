import { groupBy } from '../../base/maps.ts';
import { listSome, plural } from '../../base/text/words.ts';
import type { UnsupportedSpan } from '../../report/case-result.ts';
import type { Answer, Verdict } from '../evaluator.ts';
import { abstains } from './abstention.ts';
import { claimsOf } from './claims.ts';
import { quoteSome } from './quote.ts';
import { oncePerAnswer, readingOf, type Sentence, type Word } from './reading.ts';
import type { Piece } from './tokens.ts';

// Round on purpose: nearby values separate labelled answers just as well, as `calibrate` shows.
/** Each sentence is credited with this many supported words, so that one stray word does not sink a short one. */
const BENEFIT_OF_DOUBT = 5;
/** A stretch of this many new words is an invention, where a paraphrase swaps one or two. */
const INVENTED_RUN = 8;
/** How many content words apart two words of the context may be, and still belong together. */
const NEARBY = 3;
const SHORTEST_ROOT = 4;
const UNSUPPORTED_NUMBER = 0.4;
const UNSUPPORTED_NAME = 0.7;

/** The lowest score that passes by default. An unsupported number or name always falls short of it. */
export const GROUNDED = 0.7;

/** One sentence of the answer, held against the context. */
interface Claim extends Sentence {
  /** Words that are not in the context. One that the question has, or that is akin to one there, counts half. */
  missing: number;
  /** The words that count in full. */
  novel: Word[];
  longestNovelRun: number;
}

/**
 * The mean of three views of the wording (the weakest sentence, the longest stretch of new words, and whether words
 * keep the company they have in the context), marked down for a number or a name from nowhere.
 */
export const groundedness = oncePerAnswer((answer): Verdict => {
  if (foundNothing(answer)) return withoutContext(answer);
  const { question, response, context, contextStems: known } = readingOf(answer);
  const isKin = kinOf(known);
  const claims = claimsOf(response).map((sentence) =>
    examine(sentence, known, (word) => question.has(word.stem) || isKin(word)),
  );
  if (claims.length === 0) return { score: 0, reason: 'The answer has no content word for the context to support.' };

  const words = sum(claims.map((claim) => claim.words.length));
  const weakest = claims.reduce((worst, claim) => (supportOf(claim) < supportOf(worst) ? claim : worst));
  const longestRun = claims.reduce((longest, claim) => Math.max(longest, claim.longestNovelRun), 0);
  const views = [
    supportOf(weakest),
    Math.max(0, 1 - longestRun / INVENTED_RUN),
    countAnchored(claims, context, known) / words,
  ];
  // Every paraphrase costs a little in each view, so a small shortfall counts for less than a large one.
  const wording = 1 - (1 - sum(views) / views.length) ** 1.5;
  // The first two views forgive a few words, which in a short answer may be all there are.
  const ceiling = 2 * (1 - sum(claims.map(({ missing }) => missing)) / words);

  const numbers = claims.flatMap(({ novel }) => novel.filter(({ kind }) => kind === 'number'));
  const names = claims.flatMap((claim) => claim.novel.filter((word) => isName(word, claim)));
  const score =
    Math.min(wording, ceiling) *
    (numbers.length > 0 ? UNSUPPORTED_NUMBER : 1) *
    (names.length > 0 ? UNSUPPORTED_NAME : 1);

  const sentences = claims.filter(isInvented);
  const unexplained = score < GROUNDED && weakest.missing > 0 && sentences.length + numbers.length + names.length === 0;
  return { score, ...explain({ number: numbers, name: names, sentence: unexplained ? [weakest] : sentences }, score) };
});

/** Retrieval ran, and gave no text. Where it did not run, there are no `contexts` at all. */
export function foundNothing({ contexts }: Pick<Answer, 'contexts'>): boolean {
  return contexts?.every((text) => !/\S/.test(text)) ?? false;
}

/** With nothing to rest on, only an answer that says so is sound. */
export function withoutContext({ response }: Answer): Verdict {
  return abstains(response)
    ? { score: 1, reason: 'Retrieval found nothing, and the answer says that it does not know.' }
    : { score: 0, reason: 'Retrieval found nothing, so no context supports the answer.' };
}

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

const supportOf = ({ missing, words }: Claim): number => 1 - missing / (words.length + BENEFIT_OF_DOUBT);

const isInvented = ({ novel, words, longestNovelRun }: Claim): boolean =>
  novel.length > words.length / 2 || longestNovelRun >= INVENTED_RUN * 0.75;

/** A capital says nothing at the start of a sentence. */
function isName({ kind, text, start }: Word, sentence: Sentence): boolean {
  return kind === 'content' && /^\p{Lu}/u.test(text) && start > sentence.start + sentence.text.search(/[\p{L}\p{N}]/u);
}

/** The stemmer keeps "Mexico" and "Mexican" apart, so stems are akin when only their last two letters differ. */
function kinOf(known: Set<string>): (word: Word) => boolean {
  let byStart: Map<string, string[]> | undefined;
  const startOf = (stem: string): string => stem.slice(0, SHORTEST_ROOT);
  const areKin = (one: string, other: string): boolean => {
    const root = Math.max(one.length, other.length) - 2;
    return one.slice(0, root) === other.slice(0, root);
  };
  return ({ stem }) => {
    byStart ??= groupBy(known, startOf);
    return !/\p{Nd}/u.test(stem) && (byStart.get(startOf(stem)) ?? []).some((other) => areKin(stem, other));
  };
}

function examine({ text, start, words }: Sentence, known: Set<string>, isFamiliar: (word: Word) => boolean): Claim {
  const claim: Claim = { text, start, words, missing: 0, novel: [], longestNovelRun: 0 };
  let run = 0;
  for (const word of words) {
    const isKnown = known.has(word.stem);
    const isNovel = !isKnown && !isFamiliar(word);
    if (isNovel) claim.novel.push(word);
    if (!isKnown) claim.missing += isNovel ? 1 : 0.5;
    run = isNovel ? run + 1 : 0;
    claim.longestNovelRun = Math.max(claim.longestNovelRun, run);
  }
  return claim;
}

/** Counts the words that have a neighbour in the answer which is also near them in the context. */
function countAnchored(claims: Claim[], context: string[][], known: Set<string>): number {
  const company = new Map<string, Set<string>>();
  for (const { words } of claims) for (const { stem } of words) if (known.has(stem)) company.set(stem, new Set());
  for (const stems of context) {
    stems.forEach((stem, at) => {
      const earlier = company.get(stem);
      for (let back = 0; earlier && back <= Math.min(at, NEARBY); back++) earlier.add(stems[at - back] ?? stem);
    });
  }
  const areNear = (one: Word, other: Word | undefined): boolean =>
    Boolean(other && (company.get(one.stem)?.has(other.stem) || company.get(other.stem)?.has(one.stem)));
  const isAnchored = (word: Word, at: number, words: Word[]): boolean =>
    words.length === 1 ? known.has(word.stem) : areNear(word, words[at - 1]) || areNear(word, words[at + 1]);
  return sum(claims.map(({ words }) => words.filter(isAnchored).length));
}

function explain(unsupported: Record<string, Piece[]>, score: number): Omit<Verdict, 'score'> {
  const found = Object.entries(unsupported)
    .map(([kind, pieces]) => ({ kind, texts: [...new Set(pieces.map(({ text }) => text))] }))
    .filter(({ texts }) => texts.length > 0);
  if (found.length === 0) {
    const reason =
      score < GROUNDED
        ? 'The answer combines words that the context keeps apart.'
        : 'No unsupported sentence, number or name was found.';
    return { reason };
  }
  return {
    reason: `The context does not support ${listSome(found.map(({ kind, texts }) => plural(texts.length, kind)))}.`,
    detail: found.map(({ kind, texts }) => `Unsupported ${kind}: ${quoteSome(texts)}.`).join(' '),
    unsupported: outermostSpans(Object.values(unsupported).flat()),
  };
}

/** In order and without overlaps, so that they can be marked up in one pass. */
function outermostSpans(pieces: Piece[]): UnsupportedSpan[] {
  const spans = pieces.map(({ text, start }) => ({ start, end: start + text.length }));
  const outermost: UnsupportedSpan[] = [];
  for (const span of spans.sort((a, b) => a.start - b.start || b.end - a.end)) {
    if (span.start >= (outermost.at(-1)?.end ?? 0)) outermost.push(span);
  }
  return outermost;
}
