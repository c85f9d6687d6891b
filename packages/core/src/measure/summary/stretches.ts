// How a measure moved within one run, which shows drift before there is any history.

import { getOrCreate } from '../../base/maps.ts';

export const STRETCHES = 8;
/** Enough to cut the run into stretches of nearly equal size. */
const MOST_BLOCKS = 4 * STRETCHES;
/** With fewer values in a stretch, its mean is far from normal. */
const FEWEST_IN_A_STRETCH = 10;

/** Values by their time. Blocks double in width until they are few enough, so the order of the records does not show. */
export interface TimeBlocks {
  widthMs: number;
  blocks: Map<number, { count: number; sum: number }>;
}

export function createTimeBlocks(): TimeBlocks {
  return { widthMs: 1, blocks: new Map() };
}

export function addAtTime(target: TimeBlocks, time: number, sum: number, count = 1): void {
  const index = Math.floor(time / target.widthMs);
  const block = target.blocks.get(index) ?? getOrCreate(target.blocks, index, () => ({ count: 0, sum: 0 }));
  block.count += count;
  block.sum += sum;
  if (target.blocks.size > MOST_BLOCKS) widen(target, 2 * target.widthMs);
}

export function mergeTimeBlocks(target: TimeBlocks, source: TimeBlocks): void {
  if (source.widthMs > target.widthMs) widen(target, source.widthMs);
  for (const [index, { sum, count }] of source.blocks) addAtTime(target, index * source.widthMs, sum, count);
}

function widen(target: TimeBlocks, widthMs: number): void {
  const narrow = { ...target };
  Object.assign(target, { widthMs, blocks: new Map() });
  mergeTimeBlocks(target, narrow);
}

/** The means of equal parts of the values, in order of time. A block that two parts share gives each its own mean. */
export function stretchesOf({ blocks }: TimeBlocks): number[] | undefined {
  const inOrder = [...blocks].sort(([a], [b]) => a - b).map(([, block]) => block);
  const size = inOrder.reduce((total, { count }) => total + count, 0) / STRETCHES;
  if (inOrder.length < STRETCHES || size < FEWEST_IN_A_STRETCH) return undefined;
  return Array.from({ length: STRETCHES }, (_, stretch) => {
    let [start, total] = [0, 0];
    for (const { count, sum } of inOrder) {
      const shared = Math.min(start + count, (stretch + 1) * size) - Math.max(start, stretch * size);
      total += (Math.max(0, shared) * sum) / count;
      start += count;
    }
    // Rounded, since these sums are not exact, and the order of the records must not show.
    return Number(Number((total / size).toPrecision(10)).toPrecision(3));
  });
}
