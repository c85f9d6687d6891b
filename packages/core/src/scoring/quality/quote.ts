import { listSome, truncate } from '../../base/text/words.ts';

/** A short, one-line quotation for a verdict's detail. */
export function quote(text: string): string {
  return `"${truncate(text.trim(), 160).replace(/\s+/g, ' ')}"`;
}

export function quoteSome(texts: readonly string[]): string {
  return listSome(texts.map(quote), 5);
}
