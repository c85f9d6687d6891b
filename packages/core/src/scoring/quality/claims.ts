import { readWords, type Sentence, type Word } from './reading.ts';
import { UNSPACED } from './tokens.ts';

const stemsOf = (text: string): Set<string> => new Set(readWords(text).map(({ stem }) => stem));

/** A number after one of these says where a fact is from, and is not a fact. */
const NUMBERED = stemsOf('passage context document source step');

/** Words about the conversation, which no context is expected to hold. */
const FRAMING = new Set([
  ...NUMBERED,
  ...stemsOf('text article summary information provided given based according mention answer question following'),
  ...stemsOf('sure yes well ok okay oh yeah'),
]);

/** `[1]`, `[2, 3]` or `[refund-policy]`. */
const CITATION = /\[(?:[\d, ]{1,30}|[\p{L}][\p{L}\d_.:#-]{0,60})\]/gu;

/** The sentences of an answer that say something, each with only the words that a context should bear out. */
export function claimsOf(sentences: readonly Sentence[]): Sentence[] {
  return sentences
    .filter((sentence, index) => index === sentences.length - 1 || !isLeadIn(sentence))
    .map((sentence) => ({ text: sentence.text, start: sentence.start, words: claimWords(sentence) }))
    .filter(({ words }) => words.length > 0);
}

/** "Here is a summary in 50 words:" */
function isLeadIn({ text, words }: Sentence): boolean {
  return text.endsWith(':') && words.some(({ stem }) => FRAMING.has(stem));
}

function claimWords({ text, start, words }: Sentence): Word[] {
  const uncited = text.replace(CITATION, (citation) => ' '.repeat(citation.length));
  return words.filter((word, index) => {
    if (word.kind === 'stop' || FRAMING.has(word.stem) || uncited[word.start - start] === ' ') return false;
    if (word.kind === 'number') return !NUMBERED.has(words[index - 1]?.stem ?? '');
    return word.text.length > 1 || UNSPACED.test(word.text);
  });
}
