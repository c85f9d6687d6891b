import type { Source } from '../../base/source.ts';
import { didYouMean } from '../../base/text/suggest.ts';
import { listSome } from '../../base/text/words.ts';
import type { Labels } from '../../measure/observation.ts';
import { labelOf } from '../../measure/summary/labels.ts';
import type { Summary } from '../../measure/summary/summary.ts';
import type { Policy } from '../../policy/policy.ts';
import { matchesPattern } from '../../policy/resolve.ts';
import { type CheckResult, unmeasured } from '../obligations/outcomes.ts';

/** Whatever the policy names must have been seen: a renamed route would otherwise pass unchecked. */
export function checkPresence(summary: Summary, policy: Policy, route: string | undefined): CheckResult[] {
  const valuesOf = (field: string): string[] => summary.scopes.flatMap(({ labels }) => labelOf(labels, field) ?? []);
  const absent = (labels: Labels, message: string, source: Source | undefined): CheckResult => ({
    labels,
    metric: 'requests',
    kind: 'threshold',
    ...unmeasured(),
    actual: 0,
    samples: 0,
    message,
    source,
  });

  const fields = policy.cohorts
    .filter(({ field }) => valuesOf(field).length === 0)
    .map(({ field, source }) =>
      absent({}, `No record has the cohort field "${field}". Record it, or take it out of the policy.`, source),
    );
  // One route need not see every value that the policy names.
  const named = route === undefined ? policy.sections : [];
  const values = named.flatMap(({ field, pattern, source }) => {
    const seen = valuesOf(field);
    if (seen.some((value) => matchesPattern(pattern, value))) return [];
    return absent(
      { [field]: pattern },
      `No traffic, though the policy names it.${hintFor(pattern, field, seen)}`,
      source,
    );
  });
  return [...fields, ...values];
}

/** Says what the data has in place of a value that it lacks. */
export function hintFor(wanted: string, field: string, seen: string[]): string {
  if (seen.length === 0) return ` No record has a ${field}.`;
  return didYouMean(wanted, seen) || ` The data has ${listSome(seen, 5)}.`;
}
