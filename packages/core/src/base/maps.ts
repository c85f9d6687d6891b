import { compareText } from './text/words.ts';

export function getOrCreate<K, V>(map: Map<K, V>, key: K, create: () => V): V {
  let value = map.get(key);
  if (value === undefined) {
    value = create();
    map.set(key, value);
  }
  return value;
}

/** Entries in an order that does not depend on which record came first. */
export function sortedEntries<K extends string | undefined, V>(map: Map<K, V>): [K, V][] {
  return [...map].sort(([a], [b]) => compareText(a ?? '', b ?? ''));
}

/** Without those that are equal to an earlier one as JSON. */
export function distinct<T>(items: T[]): T[] {
  return [...new Map(items.map((item) => [JSON.stringify(item), item])).values()];
}

/** Node 20 lacks `Map.groupBy`. */
export function groupBy<T, K>(items: Iterable<T>, keyOf: (item: T) => K): Map<K, T[]> {
  const groups = new Map<K, T[]>();
  for (const item of items) getOrCreate(groups, keyOf(item), () => []).push(item);
  return groups;
}

const MOST_REMEMBERED = 100_000;

/** For a function of a word, since words recur. It forgets them all when there are too many. */
export function remembering<V>(compute: (word: string) => V): (word: string) => V {
  const known = new Map<string, V>();
  return (word) => {
    let value = known.get(word);
    if (value === undefined) {
      if (known.size >= MOST_REMEMBERED) known.clear();
      value = compute(word);
      known.set(word, value);
    }
    return value;
  };
}
