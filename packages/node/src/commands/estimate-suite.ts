import { describeEstimate, estimateRun, type RunEstimate } from '@llm-gate/core/evals';
import { loadSpendEstimator, type SpendEstimator } from '@llm-gate/core/models';
import { parseShard, takeShard } from '@llm-gate/core/report';
import { openSuiteScorer, planRun } from '../session/plan.ts';
import type { SuiteOptions } from './run-suite.ts';
import { compileOnly } from './validate.ts';

export { describeEstimate };

/** What `runSuite` would spend with these options. It needs no key and calls nothing. */
export async function estimateSuite(options: SuiteOptions): Promise<RunEstimate> {
  const plan = await planRun(options);
  const cases = await compileOnly(plan.cases, await openSuiteScorer(plan, { env: options.env, dryRun: true }));
  const estimators = new Map<string, SpendEstimator>();
  for (const { id, config } of plan.models)
    estimators.set(id, await loadSpendEstimator(config, plan.catalog, Date.now()));
  const chosen = takeShard(cases, parseShard(options.shard ?? '1/1'));
  return estimateRun(chosen, estimators, options.budgetUsd ?? plan.suite.settings.budget_usd);
}
