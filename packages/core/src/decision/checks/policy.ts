import type { Check } from '../../contract/report/check.ts';
import type { Run } from '../run.ts';
import { checkDiscovered } from './discovered.ts';
import { checkLimits } from './limits.ts';
import { checkMissingBaseline } from './missing-baseline.ts';
import { nextStepOfSuite } from './next-step.ts';
import { checkRegressions } from './regression.ts';
import { checkRules } from './rules.ts';
import { checkPresence, type Target, targetsOf } from './targets.ts';

/** The checks that the policy asks for. */
export function checkPolicy(run: Run): Check[] {
  const { policy, summary, sides, sought } = run;
  const { route } = run.evidence;
  const targets = targetsOf(summary, policy, route);
  const withRole = (wanted: Target['role']): Target[] => targets.filter(({ role }) => role === wanted);
  return [
    ...checkPresence(summary, policy, route),
    ...withRole('named').flatMap(({ scope, requirements }) => checkLimits(scope, requirements, summary.outage)),
    ...checkDiscovered(withRole('discovered'), policy),
    ...(sides ? checkRegressions(targets, sides, policy, (metric) => nextStepOfSuite(run, metric)) : []),
    ...(sides && !sought ? [] : checkMissingBaseline(policy, sought)),
    ...checkRules(summary, policy, sides, route),
  ];
}
