import { tidy } from '../measure/summary/scope.ts';
import type { Policy } from '../policy/policy.ts';

/** The chance of a false alarm that a whole run may have. */
export function alphaOf({ confidence }: Policy): number {
  return tidy(1 - confidence);
}

/** Six digits are more than a p-value or an interval means, and are the same on every platform. */
export function roundStatistic(value: number): number {
  return Number(value.toPrecision(6));
}
