import { didYouMean } from '../../base/text/suggest.ts';
import { quarantineOf } from '../../policy/exceptions.ts';
import type { Policy } from '../../policy/policy.ts';
import { matchesPattern } from '../../policy/resolve.ts';
import type { CaseResult } from '../../report/case-result.ts';
import { casesOf } from '../../report/evidence.ts';
import type { Notice } from '../../report/report.ts';
import type { Weakened } from '../baseline/case-changes.ts';
import type { Run } from '../run.ts';
/** Each case with the reason for its quarantine, if it has one. */
export function markQuarantined(cases: CaseResult[], policy: Policy): CaseResult[] {
  return cases.map((result) => {
    const quarantined = quarantineOf(policy, result.id)?.reason;
    return quarantined === result.quarantined ? result : { ...result, quarantined };
  });
}

export function isCounted({ quarantined }: CaseResult): boolean {
  return quarantined === undefined;
}

/** A quarantine that begins with this change, and hides a failure on either side. */
export function newlyQuarantined(before: CaseResult[], now: CaseResult[], policy: Policy): Weakened[] {
  const counted = new Set(before.filter(isCounted).map(({ id }) => id));
  const failing = new Set([...before, ...now].filter(({ status }) => status !== 'passed').map(({ id }) => id));
  return now
    .filter((result) => !isCounted(result) && counted.has(result.id) && failing.has(result.id))
    .map(({ id }) => ({ id, how: 'it fails, and is newly quarantined', source: quarantineOf(policy, id)?.source }));
}

export function quarantineNotices({ policy, evidence, isFiltered }: Run): Notice[] {
  const ids = casesOf(evidence)?.map(({ id }) => id);
  return (policy.quarantine ?? []).flatMap(({ case: pattern, until, expired, source }): Notice[] => {
    const note = (message: string): Notice[] => [{ level: 'info', message, source }];
    if (!ids) return note(`The quarantine of ${pattern} applies to a suite or a dataset, so it was not used.`);
    if (expired)
      return note(
        `The quarantine of ${pattern} ended on ${until}, so it counts again. Remove the entry, or extend it.`,
      );
    if (isFiltered || ids.some((id) => matchesPattern(pattern, id))) return [];
    return note(`The quarantine of ${pattern} matches no case.${didYouMean(pattern, ids) || ' Remove the entry.'}`);
  });
}
