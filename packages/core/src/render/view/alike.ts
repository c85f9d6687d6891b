// Thirty cases that met the same error are one finding.

import { groupBy } from '../../base/maps.ts';
import { listSome } from '../../base/text/words.ts';
import type { CaseFinding } from './blocks.ts';
import { countItems } from './moves.ts';
import { errorOf } from './outage.ts';

/** Fewer are worth reading one by one. */
const FEWEST_JOINED = 3;
/** Such as the id of a request, which a provider adds to each error. */
const SERIAL = /\b(?=[\w-]{0,40}\d)[\w-]{16,}/g;

export function withErrorsJoined(findings: CaseFinding[]): CaseFinding[] {
  return joinAlike(
    findings,
    ({ result }) => (result?.quarantined === undefined ? errorOf(result)?.replace(SERIAL, '') : undefined),
    ({ result, state }, group) => ({
      // An error needs no confirming.
      state: result?.standing === 'suspect' ? result.status : state,
      name: countItems(group.flatMap((one) => one.result ?? [])),
      reason: errorOf(result),
    }),
  );
}

/** Joins the findings that have the same state and `causeOf`, in the place of the first. */
export function joinAlike(
  findings: CaseFinding[],
  causeOf: (finding: CaseFinding) => string | undefined,
  describe: (first: CaseFinding, group: CaseFinding[]) => Partial<CaseFinding>,
): CaseFinding[] {
  const keys = new Map(
    findings.map((one) => [one, causeOf(one) && JSON.stringify([one.state, one.isInView, causeOf(one)])]),
  );
  const groups = groupBy(findings, (one) => keys.get(one));
  return findings.flatMap((finding) => {
    const group = (keys.get(finding) && groups.get(keys.get(finding))) || [];
    if (group.length < FEWEST_JOINED) return finding;
    if (finding !== group[0]) return [];
    const { name, ...said } = describe(finding, group);
    const names = listSome(group.map((one) => one.name));
    return {
      ...finding,
      ...said,
      name: `${name} (${names})`,
      result: undefined,
      exchange: undefined,
    };
  });
}
