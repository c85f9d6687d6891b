import { logTicks } from './ticks.ts';

export interface CostAxis {
  isLogarithmic: boolean;
  range: [number, number];
  /** Where a cost of zero is drawn, and where the axis breaks between that and the others. */
  free?: { at: number; breakAt: number };
  /** Up to `most` of them, for a logarithmic axis. */
  ticks?: (most: number) => number[];
}

/** With costs further apart, a linear axis heaps the cheap ones together. */
const WIDEST_LINEAR = 20;
const MARGIN = 1.6;

/** A logarithmic axis has no zero, so a free model gets a place of its own at the left. */
export function costAxis(costs: number[]): CostAxis {
  const paid = costs.filter((cost) => cost > 0);
  const [cheapest, highest] = [Math.min(...paid), Math.max(0, ...paid)];
  if (highest / cheapest <= WIDEST_LINEAR) {
    const end = highest * 1.12 || 1;
    return { isLogarithmic: false, range: [-0.04 * end, end] };
  }
  const [start, end] = [cheapest / MARGIN, highest * MARGIN];
  const ticks = (most: number): number[] => logTicks(start, end, most);
  if (paid.length === costs.length) return { isLogarithmic: true, range: [start, end], ticks };
  const tenth = (end / start) ** 0.1;
  const free = { at: start / tenth, breakAt: start };
  return {
    isLogarithmic: true,
    range: [free.at / tenth, end],
    free,
    ticks: (most) => [free.at, ...ticks(most)],
  };
}
