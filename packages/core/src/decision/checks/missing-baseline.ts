import { GateError } from '../../base/errors.ts';
import type { Policy } from '../../contract/policy/policy.ts';
import { leavesOf } from '../../contract/policy/rules.ts';
import type { MissingBaseline } from '../../contract/report/baseline.ts';
import type { Check } from '../../contract/report/check.ts';
import { NEWLY_FAILING } from '../../measure/metrics/metrics.ts';

const NOT_GIVEN = 'Give one with --baseline, or with the baseline input of the Action.';

/** With no baseline, a policy that compares has checked less than it says, which must not go unsaid. */
export function checkMissingBaseline(policy: Policy, sought: MissingBaseline | undefined): Check[] {
  const [asker] = [
    ...[policy.global, ...policy.sections].flatMap(({ regression }) => regression),
    ...[policy.global, ...policy.sections].flatMap(({ limits }) =>
      limits.filter(({ metric }) => metric === NEWLY_FAILING.name),
    ),
    ...policy.rules.filter((rule) => leavesOf(rule.require).some((leaf) => 'moves' in leaf)),
  ];
  // The default policy compares only when the user expects a baseline.
  if (!asker || (policy.is_default && !sought)) return [];
  if (sought?.cause === 'search-failed') throw new GateError(sought.missing);
  return [
    {
      labels: {},
      metric: 'baseline',
      kind: 'rule',
      status: sought?.cause === 'lost' && policy.on_missing_baseline !== 'pass' ? 'fail' : policy.on_missing_baseline,
      actual: null,
      message: `No baseline, so regressions were not checked. ${sought?.missing ?? NOT_GIVEN}`,
      source: asker.source,
    },
  ];
}
