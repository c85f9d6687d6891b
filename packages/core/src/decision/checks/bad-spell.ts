// Failures that their reruns did not repeat, and that say more of the provider than of the change.

import { listSome, plural } from '../../base/text/words.ts';
import { metricOf } from '../../measure/metrics/metrics.ts';
import { binomialTail } from '../../measure/statistics/distributions.ts';
import { labelsKey } from '../../measure/summary/scope.ts';
import { subjectOf } from '../../policy/subjects.ts';
import { resultKey } from '../../report/case-result.ts';
import { isStray, spellIn } from '../baseline/spell.ts';
import { broken, type CheckResult, WITHIN_NOISE } from '../obligations/outcomes.ts';
import type { Run } from '../run.ts';
import type { Finding } from '../settling/inquiry.ts';
import { alphaOf } from '../significance.ts';
import { idsOf } from './newly-failing.ts';

/** The other cases must be enough to vouch for the run. */
const MOST_LIFTED = 0.5;

/**
 * Names a bad spell, and lifts each failure that the run would not have had without it. Stray errors and missing
 * verdicts are lifted too, from a limit that they pass only by chance. `checkWithout` checks the other cases alone.
 */
export function withBadSpell(
  results: CheckResult[],
  run: Run,
  checkWithout: (keys: Set<string>) => CheckResult[],
): CheckResult[] {
  const all = run.compared?.inquiry.all ?? [];
  const spell = spellIn(all);
  const strays = all.filter(isStray);
  const lifted = spell.length > 0 ? [...new Set([...spell, ...strays])] : strays;
  const mayLift = (check: CheckResult): boolean =>
    check.status === 'fail' && (spell.length > 0 ? allowsSome(check) : isPastByChance(check, alphaOf(run.policy)));
  const rest =
    lifted.length > 0 && lifted.length <= MOST_LIFTED * all.length && results.some(mayLift)
      ? checkWithout(new Set(lifted.map(({ now }) => resultKey(now))))
      : [];
  const met = new Set(rest.filter(({ status }) => status !== 'fail').map(keyOf));
  // A share that is whole has no check.
  const isMet = (check: CheckResult): boolean =>
    met.has(keyOf(check)) ||
    (check.metric === 'scored_rate' && rest.length > 1 && !rest.some(({ metric }) => metric === check.metric));
  const excuse = `That comes from ${listSome(idsOf(lifted))}, and the reruns did not repeat it.`;
  return [
    ...results.map((check) =>
      mayLift(check) && isMet(check)
        ? { ...check, ...WITHIN_NOISE, message: `${check.message.split('. ')[0]?.replace(/\.$/, '')}. ${excuse}` }
        : check,
    ),
    ...(spell.length > 0 ? [describeSpell(spell)] : []),
  ];
}

function describeSpell(spell: Finding[]): CheckResult {
  const ids = idsOf(spell);
  const message = `The provider had a bad spell: ${plural(ids.length, 'case')} failed close together, and their reruns did not repeat it: ${listSome(ids)}. If the change may have caused that, run it again.`;
  return { labels: {}, metric: 'bad_spell', kind: 'rule', actual: ids.length, message, ...broken('warn') };
}

function allowsSome(check: CheckResult): boolean {
  const isOfCalls =
    check.kind !== 'rule' &&
    (check.metric === 'scored_rate' || ['errors', 'answers'].includes(subjectOf(check.metric)));
  return isOfCalls && (check.kind === 'regression' || allowedShareOf(check) > 0);
}

function isPastByChance(check: CheckResult, alpha: number): boolean {
  const { kind, bound, actual, samples = 0 } = check;
  if (kind !== 'threshold' || !allowsSome(check) || actual === null) return false;
  return (
    binomialTail(Math.round(samples * (bound === 'max' ? actual : 1 - actual)), samples, allowedShareOf(check)) > alpha
  );
}

/** How many of the calls a limit allows to go wrong. A count, and a limit that allows none, are always exact. */
function allowedShareOf({ metric, bound, limit = 0 }: CheckResult): number {
  if (!['share', 'score'].includes(metricOf(metric).unit)) return 0;
  return bound === 'max' ? limit : 1 - limit;
}

function keyOf({ kind, metric, bound, labels }: CheckResult): string {
  return JSON.stringify([kind, metric, bound, labelsKey(labels)]);
}
