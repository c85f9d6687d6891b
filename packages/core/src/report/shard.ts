import { GateError } from '../base/errors.ts';
import { getOrCreate } from '../base/maps.ts';
import type { Terms } from '../policy/terms.ts';

export interface Shard {
  /** From 1. */
  index: number;
  count: number;
  /** Equal for the shards of one run: the same files, cases and models. */
  fingerprint?: string;
  /** How many cases it was dealt. */
  cases?: number;
  /** The models of `--swap-model` that none of its cases called. Another shard's may have. */
  unswapped?: string[];
  /** What the whole run is held to, once it is merged. */
  terms?: Terms;
  /** Of telemetry: all that it counted, in a form that only `merge` of the same release reads. */
  counts?: string;
  /** `counts` holds its share of the baseline too. */
  has_baseline?: boolean;
}

/** Reads `2/4`, or checks a shard that a program built. */
export function parseShard(text: string): Shard {
  const [index = 0, count = 0] = /^\s*(\d+)\s*\/\s*(\d+)\s*$/.exec(text)?.slice(1).map(Number) ?? [];
  if (index < 1 || index > count) {
    throw new GateError(`the shard is "${text}". Write it as i/n with i from 1 to n, such as 2/4.`);
  }
  return { index, count };
}

/** Cases are dealt out like cards, so that a run of slow ones does not fall to one job. A case's variants stay together. */
export function takeShard<T extends { id: string }>(items: T[], shard: Shard): T[] {
  return byCase(items)
    .filter((_, position) => isDealtTo(shard, position))
    .flat();
}

export function isDealtTo({ index, count }: Shard, position: number): boolean {
  return position % count === index - 1;
}

export function byCase<T extends { id: string }>(items: T[]): T[][] {
  const cases = new Map<string, T[]>();
  for (const item of items) getOrCreate(cases, item.id, () => []).push(item);
  return [...cases.values()];
}

/** One item of each list in turn. Given every shard in order, it undoes `takeShard`. */
export function interleave<T>(shards: T[][]): T[] {
  const [first = []] = shards;
  return first.flatMap((_, round) => shards.flatMap((items) => items.slice(round, round + 1)));
}
