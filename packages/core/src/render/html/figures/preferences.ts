import type { CaseResult } from '../../../report/case-result.ts';
import type { Preference } from '../../../report/preference.ts';

/** The word for each outcome. A run with no baseline has nothing to say. */
export const OUTCOMES: Record<Preference['outcome'], string | undefined> = {
  loss: 'lost',
  win: 'won',
  tie: 'tied',
  identical: 'tied',
  unscored: 'not compared',
  errored: 'not compared',
  edited: 'not compared',
  new: 'not compared',
  recorded: undefined,
};

export function outcomesOf({ preferences = [] }: CaseResult): string[] {
  return [...new Set(preferences.flatMap(({ outcome }) => OUTCOMES[outcome] ?? []))];
}

const UNJUDGED: Partial<Record<Preference['outcome'], string>> = {
  recorded: 'This run had no baseline, so the answer is kept for the next.',
  new: 'The baseline does not have this case.',
  edited: 'The case was edited, so the baseline answered another question.',
  errored: 'This run or the baseline has no answer to compare.',
};

export function reasonFor({ name, outcome }: Preference, { reasons = {} }: CaseResult): string | undefined {
  return Object.hasOwn(reasons, name) ? reasons[name] : UNJUDGED[outcome];
}
