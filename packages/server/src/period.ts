export const MINUTE_MS = 60_000;
export const HOUR_MS = 60 * MINUTE_MS;
export const DAY_MS = 24 * HOUR_MS;

/** In milliseconds since the epoch. `since` is included and `until` is not. */
export interface Period {
  since: number | undefined;
  until: number | undefined;
}

/** The start of the step that holds `time`. Days are UTC days. */
export function floorTo(time: number, step: number): number {
  return Math.floor(time / step) * step;
}

export function ceilTo(time: number, step: number): number {
  return Math.ceil(time / step) * step;
}

export function isoOf(time: number): string {
  return new Date(time).toISOString();
}

export function dateOf(time: number | undefined): Date | undefined {
  return time === undefined ? undefined : new Date(time);
}

/** Leaves room to round a time up, and still have a year of four digits. */
export const END_OF_TIME = Date.UTC(9000, 0);

export function isStorableTime(time: number): boolean {
  return time >= 0 && time < END_OF_TIME;
}
