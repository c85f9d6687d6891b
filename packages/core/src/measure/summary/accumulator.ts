import { addToSlot, type SlotSums } from './clusters.ts';
import { addTo, type ExactSum, totalOf } from './exact-sum.ts';
import { createTimeBlocks, mergeTimeBlocks, type TimeBlocks } from './stretches.ts';
import { slotOf } from './tag.ts';

/** The running state of one measure. */
export interface Accumulator {
  count: number;
  sum: ExactSum;
  squares: ExactSum;
  /** Small whole numbers, such as tokens and a yes or no, add up exactly as they are. See `sumsOf`. */
  wholeSum: number;
  wholeSquares: number;
  min: number;
  max: number;
  /** Every value, in its first `count` places, where exact percentiles are needed. */
  values: Float64Array | undefined;
  /** The tag of each of `values`, once any has one. */
  tags: Uint32Array | undefined;
  /** Once any value has a cluster. It stays empty beside `tags`, which say more. */
  slots: SlotSums | undefined;
  /** For cost and quality, once any value has a time. */
  times?: TimeBlocks;
}

export function createAccumulator(keepValues: boolean): Accumulator {
  return {
    count: 0,
    sum: [],
    squares: [],
    wholeSum: 0,
    wholeSquares: 0,
    min: Number.POSITIVE_INFINITY,
    max: Number.NEGATIVE_INFINITY,
    values: keepValues ? new Float64Array(8) : undefined,
    tags: undefined,
    slots: undefined,
    times: undefined,
  };
}

export function accumulate(accumulator: Accumulator, value: number, tag = 0): void {
  if (slotOf(tag) > 0) {
    accumulator.slots ??= new Map();
    if (!accumulator.values) addToSlot(accumulator.slots, slotOf(tag), value);
  }
  if (accumulator.values) {
    if (accumulator.count === accumulator.values.length) {
      accumulator.values = withRoom(accumulator.values, accumulator.count + 1);
    }
    accumulator.values[accumulator.count] = value;
    if (tag > 0 || accumulator.tags) tagsOf(accumulator, accumulator.values.length)[accumulator.count] = tag;
  }
  accumulator.count += 1;
  if (Number.isInteger(value)) addWholes(accumulator, value, value * value);
  else addExactly(accumulator, value, value * value);
  if (value < accumulator.min) accumulator.min = value;
  if (value > accumulator.max) accumulator.max = value;
}

function addWholes(accumulator: Accumulator, sum: number, squares: number): void {
  if (accumulator.wholeSquares + squares <= Number.MAX_SAFE_INTEGER) {
    accumulator.wholeSum += sum;
    accumulator.wholeSquares += squares;
  } else addExactly(accumulator, sum, squares);
}

function addExactly(accumulator: Accumulator, sum: number, squares: number): void {
  addTo(accumulator.sum, sum);
  addTo(accumulator.squares, squares);
}

export function mergeAccumulator(target: Accumulator, source: Accumulator): void {
  if (target.values && source.values) {
    target.values = withRoom(target.values, target.count + source.count);
    target.values.set(source.values.subarray(0, source.count), target.count);
    if (source.tags || target.tags)
      tagsOf(target, target.values.length).set(source.tags?.subarray(0, source.count) ?? [], target.count);
  }
  if (source.slots) {
    target.slots ??= new Map();
    for (const [slot, { count, sum }] of source.slots) addToSlot(target.slots, slot, sum, count);
  }
  if (source.times) {
    target.times ??= createTimeBlocks();
    mergeTimeBlocks(target.times, source.times);
  }
  target.count += source.count;
  for (const part of source.sum) addTo(target.sum, part);
  for (const part of source.squares) addTo(target.squares, part);
  addWholes(target, source.wholeSum, source.wholeSquares);
  target.min = Math.min(target.min, source.min);
  target.max = Math.max(target.max, source.max);
}

export function sumsOf(accumulator: Accumulator): { sum: number; sum_of_squares: number } {
  const total = (parts: ExactSum, whole: number): number => {
    const all = [...parts];
    addTo(all, whole);
    return totalOf(all);
  };
  return {
    sum: total(accumulator.sum, accumulator.wholeSum),
    sum_of_squares: total(accumulator.squares, accumulator.wholeSquares),
  };
}

function withRoom(values: Float64Array, needed: number): Float64Array {
  if (needed <= values.length) return values;
  const grown = new Float64Array(Math.max(needed, Math.ceil(values.length * 1.5)));
  grown.set(values);
  return grown;
}

function tagsOf(accumulator: Accumulator, length: number): Uint32Array {
  if (accumulator.tags?.length === length) return accumulator.tags;
  const grown = new Uint32Array(length);
  grown.set(accumulator.tags ?? []);
  accumulator.tags = grown;
  return grown;
}
