import type { Check } from '../../contract/report/check.ts';
import type { Run } from '../run.ts';
import { checkDiscovered } from './discovered.ts';
import { checkLimits } from './limits.ts';
import { checkMissingBaseline } from './missing-baseline.ts';
import { checkRegressions } from './regression.ts';
import { checkRules } from './rules.ts';
import { checkPresence, type Target, targetsOf } from './targets.ts';

/** The checks that the policy asks for. */
export function checkPolicy({ evidence: { route }, policy, summary, sides, sought }: Run): Check[] {
  const targets = targetsOf(summary, policy, route);
  const withRole = (wanted: Target['role']): Target[] => targets.filter(({ role }) => role === wanted);
  return [
    ...checkPresence(summary, policy, route),
    ...withRole('named').flatMap(({ scope, requirements }) => checkLimits(scope, requirements, summary.outage)),
    ...checkDiscovered(withRole('discovered'), policy),
    ...(sides ? checkRegressions(targets, sides, policy) : []),
    ...(sides && !sought ? [] : checkMissingBaseline(policy, sought)),
    ...checkRules(summary, policy, sides, route),
  ];
}
