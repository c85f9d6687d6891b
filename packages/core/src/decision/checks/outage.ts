import { plural } from '../../base/text/words.ts';
import type { Check } from '../../contract/report/check.ts';
import { describeOutage } from '../baseline/describe-outage.ts';
import type { Run } from '../run.ts';

/** Only its shape tells an outage from a fault in the change, so leaving one out is never silent. */
export function checkShortOutage({ summary: { outage }, sides, policy }: Run): Check[] {
  if (!outage || !sides || !policy.significance) return [];
  const message = `${plural(outage.failed, 'call')} failed in ${describeOutage(outage)}. The comparison with the baseline leaves them out. If the change may have caused it, record the traffic again.`;
  return [{ labels: {}, metric: 'outage', kind: 'rule', status: 'warn', actual: outage.failed, message }];
}
