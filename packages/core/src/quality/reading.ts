import { stemmer } from 'stemmer';
import type { Answer } from '../evals/evaluator.ts';
import { isStopWord } from './stop-words.ts';
import { type Piece, sentencesOf, wordsOf } from './tokens.ts';

/** A word as it is compared. */
interface Form {
  /** The same for "Refunds" and "refunded", and for "1,000" and "1000". */
  stem: string;
  kind: 'stop' | 'number' | 'content';
}

export interface Word extends Piece, Form {}

export interface Sentence extends Piece {
  words: Word[];
}

/** The texts of one answer, split up once for all the metrics. */
export interface Reading {
  question: Word[];
  response: Sentence[];
  context: Sentence[];
}

const NUMBER_WORDS = new Map(
  `two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen
    nineteen twenty`
    .split(/\s+/)
    .map((word, index): [string, number] => [word, index + 2])
    .concat('thirty forty fifty sixty seventy eighty ninety'.split(' ').map((word, index) => [word, 30 + index * 10])),
);

/** Stemming is most of the work, and words recur. */
const forms = new Map<string, Form>();
const MAX_FORMS = 50_000;

function formOf(text: string): Form {
  let form = forms.get(text);
  if (!form) {
    if (forms.size >= MAX_FORMS) forms.clear();
    form = analyse(text);
    forms.set(text, form);
  }
  return form;
}

function analyse(text: string): Form {
  const lower = text.normalize('NFKC').toLowerCase().replaceAll('’', "'");
  if (/n't$/.test(lower)) return { stem: 'not', kind: 'stop' };
  const word = lower.replace(/'(?:s|m|d|re|ve|ll)$|^(?:[cdjlnst]|qu)'/, '');
  if (isStopWord(word)) return { stem: word, kind: 'stop' };
  const digits = NUMBER_WORDS.get(word)?.toString() ?? /^\d[\d.,]*/.exec(word)?.[0];
  if (digits) return { stem: digits.replace(/,(?=\d{3}(?!\d))/g, '').replace(/\.0+$/, ''), kind: 'number' };
  const latin = word.normalize('NFD').replace(/\p{M}/gu, '');
  if (/^[a-z\d']+$/.test(latin)) return { stem: stemmer(latin), kind: 'content' };
  // With no stemmer for the language, a word's start stands in for its stem.
  return { stem: word.slice(0, /^\p{sc=Hangul}/u.test(word) ? 2 : 5), kind: 'content' };
}

export function readWords(text: string, offset = 0): Word[] {
  return wordsOf(text).map(({ text, start }) => {
    const { stem, kind } = formOf(text);
    return { text, start: offset + start, stem, kind };
  });
}

function readSentences(text: string): Sentence[] {
  return sentencesOf(text).map(({ text, start }) => ({ text, start, words: readWords(text, start) }));
}

/** Keeps a result for as long as its answer lives, since the overall score asks for each of its parts again. */
export function oncePerAnswer<T>(compute: (answer: Answer) => T): (answer: Answer) => T {
  const results = new WeakMap<Answer, T>();
  return (answer) => {
    const result = results.get(answer) ?? compute(answer);
    results.set(answer, result);
    return result;
  };
}

export const readingOf = oncePerAnswer(
  ({ question = '', response, contexts = [] }): Reading => ({
    question: readWords(question),
    response: readSentences(response),
    context: contexts.flatMap(readSentences),
  }),
);

export function contentStems(sentences: readonly { words: Word[] }[]): Set<string> {
  const stems = new Set<string>();
  for (const { words } of sentences) {
    for (const { stem, kind } of words) if (kind !== 'stop') stems.add(stem);
  }
  return stems;
}
