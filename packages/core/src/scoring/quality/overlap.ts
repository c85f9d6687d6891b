import { foldText } from '../../base/text/fold.ts';
import { plural } from '../../base/text/words.ts';
import type { Answer, Verdict } from '../evaluator.ts';
import { readNumbers } from './numbers.ts';
import { contentStems, oncePerAnswer, readingOf } from './reading.ts';
import { wordsOf } from './tokens.ts';

/** A good answer does not repeat a long context, only the part of it that was asked about. */
const KEY_SENTENCES = 3;

function countShared(stems: Iterable<string>, others: Set<string>): number {
  const shared = new Set<string>();
  for (const stem of stems) if (others.has(stem)) shared.add(stem);
  return shared.size;
}

function shareUsed(stems: Set<string>, answer: Answer, of: string): Verdict {
  if (stems.size === 0) return { score: null, reason: `There is no content word in ${of}.` };
  const used = countShared(stems, readingOf(answer).responseStems);
  return {
    score: used / stems.size,
    reason: `The answer uses ${used} of ${plural(stems.size, 'content word')} in ${of}.`,
  };
}

export const relevance = oncePerAnswer((answer) => shareUsed(readingOf(answer).question, answer, 'the question'));

export const coverage = oncePerAnswer((answer): Verdict => {
  const { question, context, contextStems } = readingOf(answer);
  const asked = new Set([...question, ...contentStems(answer.reference ?? '')]);
  const key = context
    .map((stems) => ({ stems, shared: countShared(stems, asked) }))
    .filter(({ shared }) => shared > 0)
    .sort((a, b) => b.shared - a.shared)
    .slice(0, KEY_SENTENCES);
  return context.length > KEY_SENTENCES && key.length > 0
    ? shareUsed(new Set(key.flatMap(({ stems }) => stems)), answer, "the context's key sentences")
    : shareUsed(contextStems, answer, 'the context');
});

/** As in SQuAD (Rajpurkar et al., 2016): words count with their repeats, without case, punctuation or articles. */
export function tokenF1({ response, reference = '' }: Answer): Verdict {
  const [given, expected] = [tokensOf(response), tokensOf(reference)];
  if (expected.length === 0) return { score: null, reason: 'The expected answer has no word to compare with.' };
  const unmatched = new Map<string, number>();
  for (const token of expected) unmatched.set(token, (unmatched.get(token) ?? 0) + 1);
  let shared = 0;
  for (const token of given) {
    const left = unmatched.get(token) ?? 0;
    if (left > 0) shared++;
    unmatched.set(token, left - 1);
  }
  return {
    score: (2 * shared) / (given.length + expected.length),
    reason: `The answer (${plural(given.length, 'word')}) shares ${shared} with the expected one (${plural(expected.length, 'word')}).`,
  };
}

/** A lone "A" is an answer to a multiple-choice question, not an article. */
function tokensOf(text: string): string[] {
  const { numbers, rest } = readNumbers(text);
  const words = wordsOf(foldText(rest)).map((word) => word.replace(/[',]/g, ''));
  const tokens = [...words, ...numbers.map(({ value }) => String(value))];
  const meaningful = tokens.filter((token) => !['a', 'an', 'the'].includes(token));
  return meaningful.length > 0 ? meaningful : tokens;
}
