/** A piece of a text, and where it starts. */
export interface Piece {
  text: string;
  start: number;
}

/** Scripts that put no space between words. */
export const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;

/** The bound keeps time linear: Intl.Segmenter takes longer for each word, the longer its input is. */
const WORD =
  /[\p{L}\p{N}](?:[\u00ad\u200b-\u200d\u2060]?[\p{L}\p{M}\p{N}]){0,255}(?:(?:[.,](?<=\d.)\d|['’](?<=\p{L}.)\p{L})[\p{L}\p{M}\p{N}]{0,63}){0,8}/gu;

const SENTENCE_END = /[.!?]["'’”)\]]?(?=\s)|[。！？؟।\n]/gu;

const ABBREVIATION = /(?:^|[^\p{L}\p{N}'’])(?:\p{L}|mrs?|ms|dr|prof|st|jr|sr|vs|inc|no|sen|rep|gov|gen|lt)$/iu;

let segmenter: Intl.Segmenter | undefined;

/** A pattern finds the words of most scripts many times faster than Intl.Segmenter, which is kept for the rest. */
export function wordsOf(text: string): string[] {
  const runs = text.match(WORD) ?? [];
  return UNSPACED.test(text) ? runs.flatMap((run) => (UNSPACED.test(run) ? segment(run) : run)) : runs;
}

function segment(run: string): string[] {
  // A fixed locale gives the same words on every machine.
  segmenter ??= new Intl.Segmenter('en', { granularity: 'word' });
  return [...segmenter.segment(run)].flatMap(({ segment, isWordLike }) => (isWordLike ? segment : []));
}

/** Each line of a list is a sentence too. A list's numbers, which have no letter, are dropped. */
export function sentencesOf(text: string): Piece[] {
  const sentences: Piece[] = [];
  let start = 0;
  const endAt = (end: number): void => {
    const body = text.slice(start, end).replace(/^\s*(?:[-*•]\s+|\d{1,2}[.)]\s+)?/, '');
    if (/[\p{L}\p{N}]/u.test(body)) sentences.push({ text: body.trimEnd(), start: end - body.length });
    start = end;
  };
  for (const { 0: mark, index } of text.matchAll(SENTENCE_END)) {
    const before = text.slice(Math.max(start, index - 6), index);
    const isListNumber = index - start <= 6 && /^\s*\d{1,2}$/.test(before);
    if (mark !== '.' || !(isListNumber || ABBREVIATION.test(before))) endAt(index + mark.length);
  }
  endAt(text.length);
  return sentences;
}
