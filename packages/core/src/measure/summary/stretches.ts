// How a measure moved within one run, which shows drift before there is any history.

export const STRETCHES = 8;
/** Enough to cut the run into stretches of nearly equal size. */
const MOST_BLOCKS = 4 * STRETCHES;
/** With fewer values in a stretch, its mean is far from normal. */
const FEWEST_IN_A_STRETCH = 10;

/** Values by their time. Blocks double in width until they are few enough, so the order of the records does not show. */
export interface TimeBlocks {
  widthMs: number;
  /** The index, count and sum of each block, in order. As objects they would be most of the memory that a scope takes. */
  blocks: number[];
}

const [INDEX, COUNT, SUM, BLOCK_SIZE] = [0, 1, 2, 3];

export function createTimeBlocks(): TimeBlocks {
  return { widthMs: 1, blocks: [] };
}

export function addAtTime(target: TimeBlocks, time: number, sum: number, count = 1): void {
  const { blocks, widthMs } = target;
  const index = Math.floor(time / widthMs);
  // Records mostly come in order of time.
  let at = blocks.length - BLOCK_SIZE;
  while (at >= 0 && (blocks[at + INDEX] as number) > index) at -= BLOCK_SIZE;
  if (at >= 0 && blocks[at + INDEX] === index) {
    (blocks[at + COUNT] as number) += count;
    (blocks[at + SUM] as number) += sum;
    return;
  }
  blocks.splice(at + BLOCK_SIZE, 0, index, count, sum);
  if (blocks.length > MOST_BLOCKS * BLOCK_SIZE) widen(target, 2 * widthMs);
}

export function mergeTimeBlocks(target: TimeBlocks, source: TimeBlocks): void {
  if (source.widthMs > target.widthMs) widen(target, source.widthMs);
  for (const { index, sum, count } of blocksOf(source)) addAtTime(target, index * source.widthMs, sum, count);
}

function widen(target: TimeBlocks, widthMs: number): void {
  const narrow = { ...target };
  Object.assign(target, { widthMs, blocks: [] });
  mergeTimeBlocks(target, narrow);
}

function blocksOf({ blocks }: TimeBlocks): { index: number; count: number; sum: number }[] {
  const list = [];
  for (let at = 0; at < blocks.length; at += BLOCK_SIZE) {
    const [index = 0, count = 0, sum = 0] = blocks.slice(at, at + BLOCK_SIZE);
    list.push({ index, count, sum });
  }
  return list;
}

/** The means of equal parts of the values, in order of time. A block that two parts share gives each its own mean. */
export function stretchesOf(times: TimeBlocks): number[] | undefined {
  const inOrder = blocksOf(times);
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
