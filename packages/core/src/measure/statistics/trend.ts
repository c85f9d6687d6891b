import { momentsOf, tTest } from './means.ts';

/** The one-sided p-value of a rising least-squares line through values in order. */
export function trendRises(values: number[]): number {
  const { count, mean, variance } = momentsOf(values);
  if (count < 4 || variance === 0) return 1;
  const squares = (count * (count * count - 1)) / 12;
  const slope = values.reduce((sum, value, at) => sum + (at - (count - 1) / 2) * (value - mean), 0) / squares;
  const residual = Math.max(0, variance * (count - 1) - slope * slope * squares) / (count - 2);
  return tTest(slope, { standardError: Math.sqrt(residual / squares), degreesOfFreedom: count - 2 });
}
