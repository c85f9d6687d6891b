import { stemmer } from 'stemmer';
import { remembering } from '../../base/maps.ts';
import { foldText } from '../../base/text/fold.ts';
import type { Answer } from '../evaluator.ts';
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
  /** The stems of its content words. */
  question: Set<string>;
  response: Sentence[];
  responseStems: Set<string>;
  /** For each sentence, the stems of its content words in order. */
  context: string[][];
  contextStems: Set<string>;
}

const NUMBER_WORDS = new Map(
  `two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen
    nineteen twenty`
    .split(/\s+/)
    .map((word, index): [string, number] => [word, index + 2])
    .concat('thirty forty fifty sixty seventy eighty ninety'.split(' ').map((word, index) => [word, 30 + index * 10])),
);

/** Stemming is most of the work, and words recur. */
const formOf = remembering(analyse);

function analyse(text: string): Form {
  const lower = foldText(text.normalize('NFKC'));
  if (/n't$/.test(lower)) return { stem: 'not', kind: 'stop' };
  const word = lower.replace(/'(?:s|m|d|re|ve|ll)$|^(?:[cdjlnst]|qu)'/, '');
  if (isStopWord(word)) return { stem: word, kind: 'stop' };
  // "One" is as often a pronoun as a count.
  if (word === 'one') return { stem: '1', kind: 'content' };
  const digits = NUMBER_WORDS.get(word)?.toString() ?? /^\p{Nd}[\p{Nd}.,]*/u.exec(word)?.[0];
  if (digits) return { stem: plainNumber(digits), kind: 'number' };
  const latin = word.normalize('NFD').replace(/\p{M}/gu, '');
  if (/^[a-z\d']+$/.test(latin)) return { stem: stemmer(latin), kind: 'content' };
  // With no stemmer for the language, a word's start stands in for its stem.
  return { stem: word.slice(0, /^\p{sc=Hangul}/u.test(word) ? 2 : 5), kind: 'content' };
}

/** Without thousands separators or idle zeros. It stays text, since a long id would lose digits as a number. */
function plainNumber(digits: string): string {
  const ungrouped = digits.replace(/,(?=\d{3}(?!\d))/g, '').replace(/^0+(?=\d)/, '');
  return /^\d+\.\d+$/.test(ungrouped) ? ungrouped.replace(/\.?0+$/, '') : ungrouped;
}

export function readWords(text: string, offset = 0): Word[] {
  let end = 0;
  return wordsOf(text).map((word) => {
    const start = text.indexOf(word, end);
    end = start + word.length;
    const { stem, kind } = formOf(word);
    return { text: word, start: offset + start, stem, kind };
  });
}

export function contentStems(text: string): string[] {
  const stems: string[] = [];
  for (const word of wordsOf(text)) {
    const { stem, kind } = formOf(word);
    if (kind !== 'stop') stems.push(stem);
  }
  return stems;
}

/**
 * The overall score asks for each of its parts again. An answer's metrics run back to back, so the last result is all
 * that need be kept, and that spares the garbage collector much of what a WeakMap would cost.
 */
export function oncePerAnswer<T>(compute: (answer: Answer) => T): (answer: Answer) => T {
  let last: { answer: Answer; result: T } | undefined;
  return (answer) => {
    if (last?.answer !== answer) last = { answer, result: compute(answer) };
    return last.result;
  };
}

export const readingOf = oncePerAnswer(({ question = '', response, contexts = [] }): Reading => {
  const context = contexts.flatMap(sentencesOf).map(({ text }) => contentStems(text));
  const contextStems = new Set<string>();
  for (const stems of context) for (const stem of stems) contextStems.add(stem);
  const sentences = sentencesOf(response).map(({ text, start }) => ({ text, start, words: readWords(text, start) }));
  const responseStems = new Set<string>();
  for (const { words } of sentences) for (const { stem, kind } of words) if (kind !== 'stop') responseStems.add(stem);
  return { question: new Set(contentStems(question)), response: sentences, responseStems, context, contextStems };
});
