// A few lines can multiply into more calls than memory holds, so a loader counts them before it builds its cases.

import { GateError } from './errors.ts';
import type { Source } from './source.ts';
import { groupDigits } from './text/words.ts';

/** The schema of a suite has this number too. */
export const MAX_REPEAT = 1000;
export const MAX_PLANNED_CALLS = 1_000_000;

/** Names the case with which the limit is passed. `planOf` counts its calls over all variants, models and repeats. */
export function refuseTooManyCalls<T>(cases: T[], planOf: (one: T) => { calls: number; source: Source }): void {
  let planned = 0;
  for (const one of cases) {
    const { calls, source } = planOf(one);
    planned += calls;
    if (planned <= MAX_PLANNED_CALLS) continue;
    throw new GateError(
      `with this case, cases × variants × models × repeats pass the limit of ${groupDigits(MAX_PLANNED_CALLS)} calls. ` +
        'Lower "repeat", or split the suite.',
      source,
    );
  }
}
