import { binomialTail, hypergeometricTail, zAbove } from './distributions.ts';
import { bothWays, differenceInterval, type Inference, type Interval } from './inference.ts';

export interface Proportion {
  hits: number;
  count: number;
}

/** Fisher's exact test that `b` has the higher rate. */
export function fisher(a: Proportion, b: Proportion): number {
  const [from, to] = [inWholeNumbers(a), inWholeNumbers(b)];
  return hypergeometricTail(to.hits, from.count + to.count, from.hits + to.hits, to.count);
}

/** The exact McNemar test that more pairs rise than fall. */
export function mcNemar(falls: number, rises: number): number {
  return binomialTail(rises, falls + rises, 0.5);
}

/** Wilson's score interval, which keeps a width at rates of 0 and 1. */
export function wilson({ hits, count }: Proportion, alpha: number): Interval & { value: number } {
  const z = zAbove(alpha / 2);
  const centre = (hits + (z * z) / 2) / (count + z * z);
  const margin = (z * Math.sqrt((hits * (count - hits)) / count + (z * z) / 4)) / (count + z * z);
  return { value: hits / count, low: Math.max(0, centre - margin), high: Math.min(1, centre + margin) };
}

export function compareRates(before: Proportion, after: Proportion, alpha: number): Inference {
  return {
    method: "Fisher's exact test",
    p: bothWays(before, after, fisher),
    interval: differenceInterval(wilson(before, alpha), wilson(after, alpha)),
  };
}

/** `differences` are −1, 0 or 1. The interval is Agresti and Min's (2005), which adds half a pair to each cell. */
export function comparePairedRates(differences: readonly number[], alpha: number): Inference {
  const rises = differences.filter((difference) => difference > 0).length;
  const falls = differences.filter((difference) => difference < 0).length;
  const n = differences.length + 2;
  const centre = (rises - falls) / n;
  const margin = (zAbove(alpha / 2) * Math.sqrt(rises + falls + 1 - (rises - falls) ** 2 / n)) / n;
  const change = (rises - falls) / differences.length;
  return {
    method: 'exact McNemar test',
    p: bothWays(falls, rises, mcNemar),
    interval: {
      low: Math.max(-1, Math.min(change, centre - margin)),
      high: Math.min(1, Math.max(change, centre + margin)),
    },
  };
}

/** An effective sample has fractions. Hits and misses are rounded alike. */
function inWholeNumbers({ hits, count }: Proportion): Proportion {
  return { hits: Math.round(hits), count: Math.round(hits) + Math.round(count - hits) };
}
