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

/** "According to passage 2," and "(source 1)". */
const ATTRIBUTION =
  /\b(?:according to|based on|as (?:stated|mentioned) in) (?:the )?(?:\w+ ){0,3}?(?:passage|context|document|source|text|article|information)s?\b[^,]{0,30},|\((?:passage|context|document|source)s? [^()]{1,30}\)/giu;

/** What a sentence claims, without where it says that is from, which no context would bear out. */
export function withoutAttribution(text: string): string {
  return text.replace(ATTRIBUTION, '').replace(CITATION, '').trim();
}

/** "Here is a summary in 50 words:", but not "According to the context, refunds take 90 days:". */
function isLeadIn({ text, words }: Sentence): boolean {
  const statesNumber = /^(according to|based on)[^,]*,(?! here\b).*\d/i.test(text);
  return text.endsWith(':') && !statesNumber && words.some(({ stem }) => FRAMING.has(stem));
}

/** "Passage 2" names a passage. In "the context, 90 days" and "the source 90 days", the number is a fact. */
function isLabel({ text, start, words }: Sentence, index: number): boolean {
  const [article, noun, number] = [words[index - 2], words[index - 1], words[index]];
  if (!noun || !number || !NUMBERED.has(noun.stem) || /^(the|this|that|your)$/.test(article?.stem ?? '')) return false;
  return /^ *#?$/.test(text.slice(noun.start + noun.text.length - start, number.start - start));
}

function claimWords(sentence: Sentence): Word[] {
  const { text, start, words } = sentence;
  const uncited = text.replace(CITATION, (citation) => ' '.repeat(citation.length));
  return words.filter((word, index) => {
    if (word.kind === 'stop' || FRAMING.has(word.stem) || uncited[word.start - start] === ' ') return false;
    if (word.kind === 'number') return !isLabel(sentence, index);
    return word.text.length > 1 || UNSPACED.test(word.text);
  });
}
