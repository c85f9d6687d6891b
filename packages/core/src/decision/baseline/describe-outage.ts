import type { Outage } from '../../measure/summary/summary.ts';

/** "an outage from 2026-03-25 14:03:10 to 14:03:40 UTC" */
export function describeOutage({ from, until }: Outage): string {
  const toSecond = (time: string): string => time.slice(0, 19).replace('T', ' ');
  const isSameDay = from.slice(0, 10) === until.slice(0, 10);
  return `an outage from ${toSecond(from)} to ${toSecond(until).slice(isSameDay ? 11 : 0)} UTC`;
}
