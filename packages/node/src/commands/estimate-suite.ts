import { describeEstimate, estimateRun, type RunEstimate, withEarlierTurns } from '@llm-gate/core/evals';
import { loadSpendEstimator, type SpendEstimator } from '@llm-gate/core/models';
import { parseShard, takeShard } from '@llm-gate/core/report';
import { reviewModels } from '../session/configured-models.ts';
import { planRun } from '../session/plan.ts';
import { withSession } from '../session/session.ts';
import type { SuiteOptions } from './run-suite.ts';

export { describeEstimate };

/** What `runSuite` would spend with these options. It needs no key and calls nothing. */
export async function estimateSuite(options: SuiteOptions): Promise<RunEstimate> {
  const plan = await planRun(options);
  const cases = await withSession(plan, { env: options.env, dryRun: true }, (session) => session.cases);
  const estimators = new Map<string, SpendEstimator>();
  for (const target of plan.targets)
    if ('config' in target)
      estimators.set(target.id, await loadSpendEstimator(target.config, plan.catalog, Date.now()));
  const chosen = takeShard(cases, parseShard(options.shard ?? '1/1'));
  const estimate = estimateRun(
    withEarlierTurns(chosen, plan.suite.cases),
    estimators,
    options.budgetUsd ?? plan.suite.settings.budget_usd,
  );
  const notices = await reviewModels(plan);
  return { ...estimate, cases: [...new Set(chosen.map(({ id }) => id))], ...(notices.length > 0 && { notices }) };
}
