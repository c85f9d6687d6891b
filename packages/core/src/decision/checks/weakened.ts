import { getOrCreate } from '../../base/maps.ts';
import { listSome, plural } from '../../base/text/words.ts';
import { broken, type CheckResult } from '../obligations/outcomes.ts';
import type { Run } from '../run.ts';

export function checkWeakened({ compared, policy }: Run): CheckResult[] {
  const weakened = [...new Map(compared?.weakened.map((one) => [one.id, one])).values()];
  if (weakened.length === 0) return [];
  const byWay = new Map<string, string[]>();
  for (const { id, how } of weakened) getOrCreate(byWay, how, () => []).push(id);
  const ways = [...byWay].map(([how, ids]) => `${listSome(ids)} (${how})`);
  return [
    {
      labels: {},
      metric: 'weakened_cases',
      kind: 'rule',
      ...broken(policy.on_weakened_cases ?? 'warn'),
      actual: weakened.length,
      message: `This change weakens ${plural(weakened.length, 'case')}: ${listSome(ways)}. Check that this is intended.`,
      source: weakened.find(({ source }) => source)?.source,
    },
  ];
}
