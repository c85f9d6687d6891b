import type { Source } from '../../base/source.ts';
import { listSome, plural } from '../../base/text/words.ts';
import { broken, type CheckResult, type Explained, MET } from '../obligations/outcomes.ts';

/** A check that passes when no case offends. `rule` gives its outcome where some do. */
export function checkOffenders(
  metric: string,
  offenders: { id: string; source?: Source }[],
  wording: { good?: string; bad: string; remedy?: string },
  rule = (message: string): Explained => ({ ...broken(), message }),
): CheckResult[] {
  const ids = [...new Set(offenders.map(({ id }) => id))];
  const common = { labels: {}, metric, kind: 'rule', actual: ids.length } as const;
  if (ids.length === 0) return wording.good === undefined ? [] : [{ ...common, ...MET, message: `${wording.good}.` }];
  const message = `${plural(ids.length, 'case')} ${wording.bad}: ${listSome(ids)}.${wording.remedy ? ` ${wording.remedy}` : ''}`;
  return [{ ...common, ...rule(message), source: offenders[0]?.source }];
}
