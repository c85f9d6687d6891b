import { eastAsianWidth } from 'get-east-asian-width';

/** In a terminal's columns. It ignores emoji sequences, whose patterns take longer to compile than a gate takes to run. */
export function widthOf(text: string): number {
  return [...text.replace(/\p{Mn}/gu, '')].reduce((sum, letter) => sum + eastAsianWidth(letter.codePointAt(0) ?? 0), 0);
}
