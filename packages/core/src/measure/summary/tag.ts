import { quickHashOf } from '../../base/quick-hash.ts';
import type { Observation } from '../observation.ts';

/** Clusters are hashed into this many slots, which bounds the memory and keeps each cluster whole. */
export const SLOTS = 128;
const DAY_MS = 86_400_000;
const DAYS = 2 ** 22;

/** An observation's day and the slot of its cluster in one number. Either part is 0 where it has none. */
export function tagOf({ timestamp, cluster }: Observation): number {
  const day = timestamp === undefined ? 0 : Math.floor(timestamp / DAY_MS);
  return (day > 0 && day < DAYS ? day << 8 : 0) | (cluster === undefined ? 0 : 1 + (quickHashOf(cluster) % SLOTS));
}

export function slotOf(tag: number): number {
  return tag & 0xff;
}

export function dayOf(tag: number): number {
  return tag >>> 8;
}
