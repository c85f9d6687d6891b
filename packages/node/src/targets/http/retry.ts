import type { IncomingHttpHeaders } from 'node:http';

const FIRST_PAUSE_MS = 500;
const LONGEST_PAUSE_MS = 8000;

/** The pause that a reply's headers ask for. `Retry-After` holds seconds or a date. */
export function askedPause(headers: IncomingHttpHeaders, now: number): number | undefined {
  const [milliseconds = '', after = ''] = [headers['retry-after-ms'], headers['retry-after']].map((v) => [v].flat()[0]);
  const number = (text: string): number => (/^\d+(\.\d+)?$/.test(text) ? Number(text) : Number.NaN);
  const pauses = [number(milliseconds), number(after) * 1000, Math.max(0, Date.parse(after) - now)];
  return pauses.find((pause) => pause >= 0);
}

/** Never shorter than the server asked. `random`, from 0 to 1, keeps calls that failed together from retrying together. */
export function pauseBefore(retry: number, asked: number | undefined, random: number): number {
  if (asked !== undefined) return asked + random * Math.min(asked / 4, 1000);
  return Math.min(LONGEST_PAUSE_MS, FIRST_PAUSE_MS * 2 ** retry) * (0.5 + random / 2);
}
