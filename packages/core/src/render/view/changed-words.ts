import { align } from './align.ts';
import type { Piece } from './blocks.ts';

/** A word, a number or any other sign. Where a script has no spaces, each character is one. */
const WORD = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|[\p{L}\p{M}\p{N}]+(?:['’.,-][\p{L}\p{M}\p{N}]+)*|\S/gu;
/** Texts with less than this in common are simply different, and marks would only be in the way. */
const LEAST_SHARED = 0.2;

/** Each text in pieces, with the words that the other lacks marked. Spacing is no difference. */
export function changedWords(before: string, after: string): Record<'before' | 'after', Piece[]> {
  const texts = { before, after };
  const words = { before: [...before.matchAll(WORD)], after: [...after.matchAll(WORD)] };
  const shared = align(words.before, words.after, (one, other) => Number(one[0] === other[0])).filter(
    (match) => match.before !== undefined && match.after !== undefined,
  );
  const shorter = Math.min(words.before.length, words.after.length);
  const isAlike = shared.length > 0 && shared.length >= LEAST_SHARED * shorter;

  const piecesOf = (side: 'before' | 'after'): Piece[] => {
    const kept = new Set(shared.map((match) => match[side]));
    const isChanged = (place: number): boolean => isAlike && place in words[side] && !kept.has(place);
    const cuts = words[side].flatMap(({ 0: word, index }, place) => [
      ...(isChanged(place) && !isChanged(place - 1) ? [index] : []),
      ...(isChanged(place) && !isChanged(place + 1) ? [index + word.length] : []),
    ]);
    return [0, ...cuts]
      .map((start, place) => ({ text: texts[side].slice(start, cuts[place]), marked: place % 2 === 1 }))
      .filter(({ text }) => text !== '');
  };
  return { before: piecesOf('before'), after: piecesOf('after') };
}
