/** How one `preference` evaluator found a result's answer against the baseline's. Its reason is among the result's. */
export type Preference = {
  name: string;
  /** Its weight is 0, so its losses block nothing. */
  shown_only?: boolean;
} & (Unjudged | Judged);

export interface Unjudged {
  /**
   * `recorded`: the run had no baseline. `new`, `edited` and `errored`: there are no two answers to the same question.
   * `identical`: a tie that needed no judge. `unscored`: there are two answers, and no verdict on them.
   */
  outcome: 'recorded' | 'new' | 'edited' | 'errored' | 'identical' | 'unscored';
}

export interface Judged {
  outcome: 'win' | 'loss' | 'tie';
  /** For a win or a loss: in how many of the two orders the judge found the difference large. */
  clarity?: number;
  /** Set where the two orders disagreed, which is a tie: the place that the judge leant to. */
  leant_to?: 'first' | 'second';
  /** For a win or a loss between answers of unequal length. */
  longer_won?: boolean;
}

/** The highest `clarity`. */
export const CLEAREST = 2;

export const SCORE_OF_OUTCOME: Record<Judged['outcome'], number> = { win: 1, tie: 0.5, loss: 0 };

export function isJudged(preference: Preference): preference is Preference & Judged {
  return Object.hasOwn(SCORE_OF_OUTCOME, preference.outcome);
}

/** It is a win, a loss or a tie. */
export function isCompared(preference: Preference): boolean {
  return isJudged(preference) || preference.outcome === 'identical';
}

export function countOutcome(preferences: Preference[], wanted: Preference['outcome']): number {
  return preferences.filter(({ outcome }) => outcome === wanted).length;
}

/** Those of a result whose losses can block. */
export function decidingPreferences({ preferences = [] }: { preferences?: Preference[] }): Preference[] {
  return preferences.filter(({ shown_only }) => !shown_only);
}

/** The name of the check that losses do not outnumber wins. */
export const PREFERENCE = 'preference';
