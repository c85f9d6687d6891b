// Code that walks a value calls itself for each level, so depth is bounded where a value comes in.

import { GateError } from '../errors.ts';
import type { Fields } from '../fields.ts';
import type { Source } from '../source.ts';

/** Of a file that people write, and of a reply. */
export const MAX_DOCUMENT_DEPTH = 100;
/** Of a row or a record of telemetry, which may wrap a reply. */
export const MAX_NESTING = 200;

/** Whether lists and maps nest more than `most` levels deep. A value that holds itself does. */
export function isDeeperThan(most: number, value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false;
  if (most === 0) return true;
  // Every long line of telemetry comes this way, so no list of values is made, and no call for a plain value.
  if (Array.isArray(value)) {
    for (const inner of value) if (typeof inner === 'object' && isDeeperThan(most - 1, inner)) return true;
    return false;
  }
  for (const key in value) {
    const inner = (value as Fields)[key];
    if (typeof inner === 'object' && isDeeperThan(most - 1, inner)) return true;
  }
  return false;
}

export function describeTooDeep(most: number): string {
  return `nested deeper than the limit of ${most} levels`;
}

export function refuseDeepRecord(value: unknown, source?: Source): void {
  if (isDeeperThan(MAX_NESTING, value))
    throw new GateError(`a value is ${describeTooDeep(MAX_NESTING)}. Flatten or remove it.`, source);
}
