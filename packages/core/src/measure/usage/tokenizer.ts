// Several megabytes: import it only through `loadTokenCounter`.
import { countTokens } from 'gpt-tokenizer/encoding/o200k_base';

/** A marker such as `<|endoftext|>` in a prompt is just text. */
const AS_TEXT = { disallowedSpecial: new Set<string>() };

/** Encoding takes quadratic time in the length of a word, so an endless one is counted in pieces. */
const LONG_RUN = /(\S{500}|\s{500})/u;

export function countWithTokenizer(text: string): number {
  return text.split(LONG_RUN).reduce((sum, piece) => sum + countTokens(piece, AS_TEXT), 0);
}
