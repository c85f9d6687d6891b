import { GateError, parseTimestamp } from '@llm-gate/core/base';

export interface TimeWindow {
  /** Leaves out earlier calls. A date and time, in UTC unless it names a zone, or an age such as `30m`, `24h` or `7d`. */
  since?: string | Date;
  /** Leaves out the calls at this time and later. */
  until?: string | Date;
}

const MS_PER: Record<string, number> = { s: 1e3, m: 6e4, h: 36e5, d: 864e5, w: 6048e5 };

export function resolveWindow(window: TimeWindow, now = Date.now()): { since?: number; until?: number } {
  const [since, until] = [timeOf(window.since, 'since', now), timeOf(window.until, 'until', now)];
  if (since !== undefined && until !== undefined && since >= until) {
    throw new GateError('"since" must be earlier than "until". A date alone means the start of that day.');
  }
  return { since, until };
}

/** The window of this length that ends where `since` begins. */
export function windowBefore(since: number | undefined, length: string): TimeWindow {
  const ms = lengthOf(length);
  if (!ms) throw new GateError(`the baseline window is "${length}". Write a length of time, such as 7d or 12h.`);
  if (since === undefined)
    throw new GateError('the baseline window ends where "since" begins. Give that too, such as --since 24h.');
  return { since: new Date(since - ms), until: new Date(since) };
}

function lengthOf(text: string): number | undefined {
  const [, amount, unit = ''] = /^(\d+(?:\.\d+)?) ?([smhdw])$/.exec(text) ?? [];
  return amount ? Number(amount) * (MS_PER[unit] ?? 0) : undefined;
}

function timeOf(value: string | Date | undefined, name: string, now: number): number | undefined {
  if (value === undefined) return undefined;
  const age = lengthOf(String(value));
  if (age !== undefined) return now - age;
  const problem = `"${name}" is "${value}". Give a time such as 2026-03-25 or 2026-03-25T14:00:00Z, or an age such as 24h.`;
  let time: number | undefined;
  try {
    time = parseTimestamp(value);
  } catch (error) {
    throw new GateError(problem, undefined, { cause: error });
  }
  if (time === undefined) throw new GateError(problem);
  return time;
}
