import { AmbiguousValue } from './values.ts';

export interface DateSpelling {
  /** Of a number: `s`, `ms`, `us` or `ns` since 1970. Without it, the size of the number tells. */
  unit?: string;
  /** Settles a date such as 01/02/2026. */
  order?: 'dmy' | 'mdy';
}

export const MS_PER_EPOCH_UNIT: Readonly<Record<string, number>> = { s: 1e3, ms: 1, us: 1e-3, ns: 1e-6 };
const EPOCH_SCALES = Object.values(MS_PER_EPOCH_UNIT);

export const EXPECTED_TIME = 'a date and time, such as 2026-03-25T14:00:00Z';

const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];
const WEEKDAY = /^(mon|tue|wed|thu|fri|sat|sun)[a-z]*,?\s+/i;
const DATE = /^(\d{1,4}|[a-z]{3,9})[-/.\s]+(\d{1,2}|[a-z]{3,9})(?:st|nd|rd|th)?[-/.,\s]+(\d{1,4})(.*)$/i;
const ISO_IN_UTC = /^[12]\d{3}-\d\d-\d\d[T ](?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z|\+00:00)?$/;
const COMPACT_DATE = /^(\d{4})(\d\d)(\d\d)(T.*|)$/i;
const TIME =
  /^(?:[T,_\s]+(\d{1,2}):?(\d\d)(?::?(\d\d(?:[.,]\d+)?))?\s*([ap]m)?)?\s*(?:Z|UTC|GMT)?\s*(?:([+-])(\d\d):?(\d\d)?)?(?: UTC)?$/i;

/** Milliseconds since 1970, with their fraction, or `undefined` for what is no time. One without a zone is in UTC. */
export function parseTimestamp(value: unknown, { unit, order }: DateSpelling = {}): number | undefined {
  if (typeof value === 'number') return fromEpoch(value, unit);
  // A Jest test has a `Date` of its own, which `instanceof` does not know.
  if (typeof value === 'object' && Object.prototype.toString.call(value) === '[object Date]')
    return fromEpoch(Number(value), 'ms');
  if (typeof value !== 'string' || value.length > 60) return undefined;
  const plain = unit === undefined ? parseIsoInUtc(value) : undefined;
  if (plain !== undefined) return plain;
  const text = value.trim().replace(WEEKDAY, '');
  const [, first, second = '', third = '', rest = ''] = (!unit && COMPACT_DATE.exec(text)) || DATE.exec(text) || [];
  if (first === undefined) return /^\d+([.,]\d+)?$/.test(text) ? fromEpoch(+text.replace(',', '.'), unit) : undefined;
  const time = startOfDay(first, second, third, order) + timeOfDay(rest);
  return Number.isNaN(time) ? undefined : time;
}

/** To the microsecond, which is all that a number of milliseconds since 1970 can hold. */
export function millisecondsBetween(start: unknown, end: unknown): number | undefined {
  const [from, to] = [parseTimestamp(start), parseTimestamp(end)];
  return from === undefined || to === undefined ? undefined : Math.round((to - from) * 1e3) / 1e3;
}

const lastDay = { key: 0, start: Number.NaN };

/** The commonest spelling, read without taking it apart, since every record of a large file has one. */
export function parseIsoInUtc(text: unknown): number | undefined {
  if (typeof text !== 'string' || text.length > 60 || !ISO_IN_UTC.test(text)) return undefined;
  const pair = (at: number): number => (text.charCodeAt(at) - 48) * 10 + text.charCodeAt(at + 1) - 48;
  const [year, month, day] = [pair(0) * 100 + pair(2), pair(5), pair(8)];
  const key = (year * 100 + month) * 100 + day;
  if (key !== lastDay.key) Object.assign(lastDay, { key, start: dayOf(year, month, day) });
  let [fraction, scale] = [0, 1];
  for (let at = 20; text[19] === '.' && text.charCodeAt(at) >= 48 && text.charCodeAt(at) <= 57; at += 1) {
    fraction = fraction * 10 + text.charCodeAt(at) - 48;
    scale *= 10;
  }
  const time = lastDay.start + (((pair(11) * 60 + pair(14)) * 60 + pair(17)) * 1e3 + (fraction * 1e3) / scale);
  return Number.isNaN(time) ? undefined : time;
}

/** From 1973 to 5138, the four units do not overlap. A smaller number counts from some other start. */
function fromEpoch(value: number, unit: string | undefined): number | undefined {
  if (!Number.isFinite(value)) return undefined;
  if (unit !== undefined) return value * (MS_PER_EPOCH_UNIT[unit] ?? Number.NaN);
  for (const scale of EPOCH_SCALES) if (value * scale >= 1e11 && value * scale < 1e14) return value * scale;
  return undefined;
}

function startOfDay(first: string, second: string, third: string, order: DateSpelling['order']): number {
  const numberOf = (part: string): number =>
    /^\d/.test(part) ? Number(part) : MONTHS.indexOf(part.slice(0, 3).toLowerCase()) + 1;
  const [a, b, c] = [numberOf(first), numberOf(second), numberOf(third)];
  if (/^\d{4}$/.test(first)) return dayOf(a, b, c);
  const year = third.length === 2 ? 2000 + c : c;
  const [dmy, mdy] = [dayOf(year, b, a), dayOf(year, a, b)];
  if (/^\D/.test(second)) return dmy;
  if (/^\D/.test(first)) return mdy;
  if (order) return order === 'dmy' ? dmy : mdy;
  if (Number.isNaN(dmy)) return mdy;
  if (Number.isNaN(mdy) || dmy === mdy) return dmy;
  throw new AmbiguousValue(
    `the date ${first}/${second}/${third} could have its day or its month first. Write dates as 2026-03-25, ` +
      'or say which in the policy: fields: { timestamp: { order: dmy } } or mdy.',
  );
}

function dayOf(year: number, month: number, day: number): number {
  const date = new Date(Date.UTC(year, month - 1, day));
  return year > 999 && date.getUTCMonth() === month - 1 ? date.getTime() : Number.NaN;
}

function timeOfDay(text: string): number {
  const match = TIME.exec(text);
  if (!match) return Number.NaN;
  const [, hours = '0', minutes = '0', seconds = '0', half, sign, zoneHours = '0', zoneMinutes = '0'] = match;
  const hour = half ? (Number(hours) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hours);
  if (hour > 24 || Number(minutes) > 59 || Number.parseInt(seconds, 10) > 60) return Number.NaN;
  const zone = (sign === '-' ? -1 : 1) * (Number(zoneHours) * 60 + Number(zoneMinutes));
  return (hour * 60 + Number(minutes) - zone) * 6e4 + Number(seconds.replace(',', '.')) * 1e3;
}
