// What a run's `preference` evaluators oblige it to.

import { groupBy } from '../../base/maps.ts';
import type { Labels } from '../../measure/observation.ts';
import type { CaseResult } from '../../report/case-result.ts';
import type { EvaluatorTally } from '../../report/evidence.ts';
import { countOutcome, isJudged, type Preference } from '../../report/preference.ts';
import { isWithinScope } from '../baseline/across-runs.ts';
import type { Run } from '../run.ts';

export type CasePreference = Preference & { result: CaseResult };

export function preferencesOf({ cases = [] }: Run): CasePreference[] {
  return cases.flatMap((result) => (result.preferences ?? []).map((one) => ({ ...one, result })));
}

/** Over the pairs that needed a verdict. Identical answers would hide a judge that failed on all the others. */
export function tallyPreferences(run: Run): EvaluatorTally[] {
  return [...groupBy(preferencesOf(run), ({ name }) => name)].map(([name, all]) => {
    const unscored = countOutcome(all, 'unscored');
    return { name, source: all[0]?.result.source, calls: all.filter(isJudged).length + unscored, failed: 0, unscored };
  });
}

/** The scope's cases ask for a preference, and none has an earlier answer yet. */
export function awaitsEarlierAnswers(run: Run, labels: Labels): boolean {
  const own = preferencesOf(run).filter(({ result }) => isWithinScope(result, labels));
  return own.length > 0 && own.every(({ outcome }) => ['recorded', 'new', 'edited'].includes(outcome));
}
