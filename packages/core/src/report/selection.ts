import { GateError } from '../base/errors.ts';
import { getOrCreate } from '../base/maps.ts';
import { plural } from '../base/text/words.ts';
/** By field, the patterns of which its value must match one. */
export type Where = Record<string, string[]>;

/** Which calls of the telemetry a report is about. */
export interface TrafficSelection {
  where?: Where;
  /** A time window left calls out. */
  windowed?: boolean;
  /** The times of the first and the last call, in ISO 8601. Absent when no call has a timestamp. */
  first?: string;
  last?: string;
}

/** Reads conditions such as `version=v2`. */
export function parseWhere(conditions: string | string[] | undefined, option = 'where'): Where | undefined {
  const where = new Map<string, string[]>();
  for (const condition of [conditions ?? []].flat()) {
    const [, field, pattern] = /^\s*([^=!<>]*[^=!<>\s])\s*==?\s*(\S.*?)\s*$/.exec(condition) ?? [];
    if (!field || !pattern)
      throw new GateError(
        `"${option}" is "${condition}". Write a field and a value, such as version=v2 or route=/chat/*.`,
      );
    getOrCreate(where, field, () => []).push(pattern);
  }
  return where.size > 0 ? Object.fromEntries(where) : undefined;
}

/** In milliseconds, from the first call to the last. */
export function durationOf({ first, last }: TrafficSelection = {}): number | undefined {
  return first && last ? Date.parse(last) - Date.parse(first) : undefined;
}

/** "version=v2 or v3 and region=eu" */
export function describeWhere(where: Where): string {
  return Object.entries(where)
    .map(([field, patterns]) => `${field}=${patterns.join(' or ')}`)
    .join(' and ');
}

/** "version=v2, 2026-03-25 14:00 to 2026-03-26 14:00 UTC" */
export function describeSelection({ where, first, last }: TrafficSelection = {}): string {
  const [from, to] = [first, last].map((time) => time?.slice(0, 16).replace('T', ' '));
  return [where && describeWhere(where), from && `${from} to ${to} UTC`].filter(Boolean).join(', ') || 'all calls';
}

/** "40 minutes", "3 hours" or "2 days", rounded up. */
export function describeDuration(ms: number): string {
  const minutes = Math.max(1, Math.ceil(ms / 60_000));
  if (minutes < 90) return plural(minutes, 'minute');
  return minutes < 48 * 60 ? plural(Math.ceil(minutes / 60), 'hour') : plural(Math.ceil(minutes / 1440), 'day');
}
