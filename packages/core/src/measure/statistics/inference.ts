export interface Interval {
  low: number;
  high: number;
}

/** What two samples say about the change from the first to the second. */
export interface Inference {
  method: string;
  /** One-sided p-values, for a rise and for a fall. */
  p: { higher: number; lower: number };
  /** Absent when a sample is too small to have a spread. */
  interval?: Interval;
}

export const TOO_FEW_SAMPLES: Inference = { method: 'none: fewer than 2 samples', p: { higher: 1, lower: 1 } };

/** `pOfRise(a, b)` tests that `b` is above `a`, so swapping the samples tests for a fall. */
export function bothWays<T>(before: T, after: T, pOfRise: (a: T, b: T) => number): Inference['p'] {
  return { higher: pOfRise(before, after), lower: pOfRise(after, before) };
}

/** The interval of a difference, from each side's estimate and interval (Zou and Donner's MOVER, 2008). */
export function differenceInterval(
  before: Interval & { value: number },
  after: Interval & { value: number },
): Interval {
  const change = after.value - before.value;
  return {
    low: change - Math.hypot(after.value - after.low, before.high - before.value),
    high: change + Math.hypot(after.high - after.value, before.value - before.low),
  };
}
