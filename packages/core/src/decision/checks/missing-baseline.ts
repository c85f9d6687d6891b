import { GateError } from '../../base/errors.ts';
import { hasPolicy } from '../obligations/defaults.ts';
import type { Obligation } from '../obligations/obligations.ts';
import { type CheckResult, gap, smallGap } from '../obligations/outcomes.ts';
import type { Run } from '../run.ts';

const NOT_GIVEN = 'Give one with --baseline, or with the baseline input of the Action.';

/** One finding for all that could not be compared. Only a gate that has never had a baseline gets by without one. */
export function checkMissingBaseline({ policy, sides, sought }: Run, obligations: Obligation[]): CheckResult[] {
  if (sides && !sought) return [];
  const waiting = obligations.filter(({ compares }) => compares);
  // With no policy, the default tolerances wait for a baseline only when the user expects one.
  const isExpected = sought !== undefined && !hasPolicy(policy);
  if (waiting.length === 0 && !isExpected) return [];
  if (sought?.cause === 'search-failed') throw new GateError(sought.missing);

  const message = `No baseline, so regressions were not checked. ${sought?.missing ?? NOT_GIVEN}`;
  const source = waiting.find((one) => one.source)?.source;
  const isLost = sought?.cause === 'lost';
  return [
    {
      labels: {},
      metric: 'baseline',
      kind: 'rule',
      actual: null,
      source,
      ...(isLost ? gap : smallGap)(message, 'on_missing_baseline', policy),
      // A policy of limits alone asked for no baseline, so its first run need not hear of one.
      isQuiet: !isLost && !source && !isExpected,
    },
  ];
}
