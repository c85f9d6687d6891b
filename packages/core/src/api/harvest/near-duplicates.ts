import { getOrCreate } from '../../base/maps.ts';
import { foldText } from '../../base/text/fold.ts';

/** The share of their words that two questions must have in common. */
const SIMILARITY = 0.7;

/** Words by their numbers, from the highest. They are numbered as they first appear, so the rare ones tend to lead. */
type Words = number[];

interface Group {
  words: Words;
  /** Its place among the groups. A question joins the oldest that it is like. */
  order: number;
  size: number;
}

/** Groups questions that differ only in numbers, addresses or a word or two. */
export class NearDuplicates {
  readonly #numbers = new Map<string, number>();
  readonly #byLeadingWord = new Map<number, Group[]>();
  #count = 0;

  /** Adds a question, and says how many its group now has. */
  add(question: string): number {
    const numberOf = (word: string): number => getOrCreate(this.#numbers, word, () => this.#numbers.size);
    const words = [...wordsOf(question)].map(numberOf).sort((a, b) => b - a);
    const group = this.#oldestLike(words) ?? this.#open(words);
    group.size += 1;
    return group.size;
  }

  #oldestLike(words: Words): Group | undefined {
    let oldest: Group | undefined;
    for (const word of leading(words)) {
      const found = this.#byLeadingWord.get(word)?.find((group) => areAlike(words, group.words));
      if (found && found.order < (oldest?.order ?? this.#count)) oldest = found;
    }
    return oldest;
  }

  #open(words: Words): Group {
    const group = { words, order: this.#count++, size: 0 };
    for (const word of leading(words)) getOrCreate(this.#byLeadingWord, word, () => []).push(group);
    return group;
  }
}

/** Two questions that are alike have one of these in common, so no others need be compared (Chaudhuri et al., 2006). */
function leading(words: Words): Words {
  return words.slice(0, words.length - Math.ceil(SIMILARITY * words.length) + 1);
}

/** Walks both in step, and stops once too few words are left to share. */
function areAlike(one: Words, other: Words): boolean {
  let [here, there, shared] = [0, 0, 0];
  for (;;) {
    const left = Math.min(one.length - here, other.length - there);
    const most = shared + left;
    if (most < SIMILARITY * (one.length + other.length - most)) return false;
    if (left === 0) return true;
    const lead = (one[here] ?? 0) - (other[there] ?? 0);
    if (lead === 0) shared++;
    if (lead >= 0) here++;
    if (lead <= 0) there++;
  }
}

/** Chinese, Japanese and Thai have no spaces, so there each character counts as a word. */
function wordsOf(question: string): Set<string> {
  const spaced = foldText(question).replace(/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/gu, ' $& ');
  const words = spaced
    .split(/\s+/)
    .map((word) => (/[\d@]/.test(word) ? '#' : word.replace(/\p{P}/gu, '')))
    .filter(Boolean);
  // Questions of marks alone are all alike.
  return new Set(words.length > 0 ? words : ['']);
}
