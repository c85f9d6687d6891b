import { plural } from '../../base/text/words.ts';
import type { Check } from '../../contract/report/check.ts';
import type { Outage } from '../../measure/summary/summary.ts';
import type { Run } from '../run.ts';

/** Only its shape tells an outage from a fault in the change, so leaving one out is never silent. */
export function checkShortOutage({ summary: { outage }, sides, policy }: Run): Check[] {
  if (!outage || !sides || !policy.significance) return [];
  const message = `${plural(outage.failed, 'call')} failed in ${describeOutage(outage)}. The comparison with the baseline leaves them out. If the change may have caused it, record the traffic again.`;
  return [{ labels: {}, metric: 'outage', kind: 'rule', status: 'warn', actual: outage.failed, message }];
}

/** "an outage from 2026-03-25 14:03:10 to 14:03:40 UTC" */
export function describeOutage({ from, until }: Outage): string {
  const toSecond = (time: string): string => time.slice(0, 19).replace('T', ' ');
  const isSameDay = from.slice(0, 10) === until.slice(0, 10);
  return `an outage from ${toSecond(from)} to ${toSecond(until).slice(isSameDay ? 11 : 0)} UTC`;
}
