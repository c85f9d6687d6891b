import { GateError } from '@llm-gate/core/base';
import { runsInSuite } from '@llm-gate/core/evals';
import { type Policy, writtenTerms } from '@llm-gate/core/policy';
import type { Suite } from '../loaders/suite.ts';

/** They come from assertions, so a limit on them gives a config that has none nothing to check. */
const OF_VERDICTS = ['passed', 'scored', 'quality', 'newly_failing'];

/** Lines of a policy that check answers for which nothing is asserted. */
const OFFERS = [
  'global: { max_avg_cost_usd: 0.01 }',
  'global: { regression: { avg_cost_usd: 10% } }',
  'scoring: { judge: { provider: openai, api_model: gpt-6-luna }, evaluators: [{ type: preference }] }',
];

/** A config that asserts nothing may run only if its policy has something to check. */
export function refuseUnchecked({ assertsNothing }: Suite, policy: Policy | undefined): void {
  if (!assertsNothing || policy?.scoring?.evaluators.some(runsInSuite)) return;
  if (policy && writtenTerms(policy).some(({ measure }) => !OF_VERDICTS.includes(measure))) return;
  const problem =
    'no test has an assertion that counts, so nothing would be checked. Add some under "assert", or give a policy with a line such as one of these:';
  throw new GateError([problem, ...OFFERS].join('\n  '), assertsNothing);
}
