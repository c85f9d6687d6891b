import { parseTimestamp } from '@llm-gate/core/base';
import type { Selection } from '../api/query.ts';
import { DAY_MS, isStorableTime, type Period } from '../period.ts';
import { Refusal } from './refusal.ts';

export function periodOf(query: Selection, now: number): Period {
  const until = timeOf(query, 'until');
  const { days_back } = query;
  const since = timeOf(query, 'since') ?? (days_back && Math.max(0, Math.floor((until ?? now) - days_back * DAY_MS)));
  if (since !== undefined && until !== undefined && since >= until) {
    throw new Refusal(422, '"until" must be later than "since".', ['query', 'until']);
  }
  return { since, until };
}

function timeOf(query: Selection, field: 'since' | 'until'): number | undefined {
  const text = query[field];
  if (text === undefined) return undefined;
  // An offset's plus sign arrives as a space unless it was escaped.
  const time = /^\d{4}-\d\d-\d\d/.test(text)
    ? parseTimestamp(text.replace(/(?<=T[\d:.]+) (?=\d\d:?\d\d$)/, '+'))
    : undefined;
  if (time !== undefined && isStorableTime(time)) return time;
  throw new Refusal(422, `"${field}" must be a date or a time, such as 2026-03-25T14:00:00Z.`, ['query', field]);
}
