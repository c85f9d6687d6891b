import { GateError } from '../../base/errors.ts';
import type { Terms } from '../policy/terms.ts';

export interface Shard {
  /** From 1. */
  index: number;
  count: number;
  /** Equal for the shards of one run: the same files, cases and models. */
  fingerprint?: string;
  /** How many cases it was dealt. */
  cases?: number;
  /** What the whole run is held to, once it is merged. */
  terms?: Terms;
}

/** Reads `2/4`, or checks a shard that a program built. */
export function parseShard(shard: string | Shard): Shard {
  const text = typeof shard === 'string' ? shard : `${shard.index}/${shard.count}`;
  const [index = 0, count = 0] = /^\s*(\d+)\s*\/\s*(\d+)\s*$/.exec(text)?.slice(1).map(Number) ?? [];
  if (index < 1 || index > count) {
    throw new GateError(`the shard is "${text}". Write it as i/n with i from 1 to n, such as 2/4.`);
  }
  return { index, count };
}

/** Items are dealt out like cards, so that a run of slow cases does not fall to one job. */
export function takeShard<T>(items: T[], { index, count }: Shard): T[] {
  return items.filter((_, position) => position % count === index - 1);
}

/** The inverse of `takeShard`, given every shard in order. */
export function joinShards<T>(shards: T[][]): T[] {
  const [first = []] = shards;
  return first.flatMap((_, round) => shards.flatMap((items) => items.slice(round, round + 1)));
}
