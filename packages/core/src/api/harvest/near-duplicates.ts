import { getOrCreate } from '../../base/maps.ts';
import { foldText } from '../../base/text/fold.ts';

/** The share of their words that two questions must have in common. */
const SIMILARITY = 0.7;

interface Group {
  words: Set<string>;
  size: number;
}

/** Groups questions that differ only in numbers, addresses or a word or two. */
export class NearDuplicates {
  readonly #groups = new Map<string, Group>();

  /** Adds a question, and says how many its group now has. */
  add(question: string): number {
    const words = wordsOf(question);
    const key = [...words].sort().join(' ');
    const group =
      this.#groups.get(key) ?? this.#nearest(words) ?? getOrCreate(this.#groups, key, () => ({ words, size: 0 }));
    group.size += 1;
    return group.size;
  }

  #nearest(words: Set<string>): Group | undefined {
    for (const group of this.#groups.values()) {
      const sizes = [words.size, group.words.size];
      if (Math.min(...sizes) < SIMILARITY * Math.max(...sizes)) continue;
      const shared = [...words].filter((word) => group.words.has(word)).length;
      if (shared >= SIMILARITY * (words.size + group.words.size - shared)) return group;
    }
    return undefined;
  }
}

/** Chinese, Japanese and Thai have no spaces, so there each character counts as a word. */
function wordsOf(question: string): Set<string> {
  const spaced = foldText(question).replace(/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/gu, ' $& ');
  return new Set(
    spaced
      .split(/\s+/)
      .map((word) => (/[\d@]/.test(word) ? '#' : word.replace(/\p{P}/gu, '')))
      .filter(Boolean),
  );
}
