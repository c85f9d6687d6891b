import { createHash } from 'node:crypto';
import { GateError } from '@llm-gate/core/base/errors';
import { policyForReport } from '@llm-gate/core/contract/policy/scoring';
import type { Baseline } from '@llm-gate/core/contract/report/baseline';
import type { Report } from '@llm-gate/core/contract/report/report';
import { parseShard, type Shard, takeShard } from '@llm-gate/core/contract/report/shard';
import { gateRun, gateShard } from '@llm-gate/core/decision/gate-cases';
import { Budget } from '@llm-gate/core/models/pricing/budget';
import { type Filter, type Plan, planRun } from '../sources/evals/plan.ts';
import { withSession } from '../sources/evals/session.ts';
import { baselineFrom } from '../system/files/baseline.ts';
import { checkGateOptions, type GateOptions } from './gate-options.ts';

export interface SuiteOptions extends GateOptions, Filter {
  /** The path of the suite. */
  config: string;
  /** How many calls may be under way at once. Default: the suite's, or 4. */
  concurrency?: number;
  /** Runs one part of the cases, such as `2/4`. `mergeReports` then gives the verdict. */
  shard?: string | Shard;
  /** The run stops, with no verdict, before it would spend more. Default: the suite's. */
  budgetUsd?: number;
  /** The folder of the response cache. Without it, nothing is cached. */
  cache?: string;
}

/** Runs every case of a suite on every model, and gates the result. */
export async function runSuite(options: SuiteOptions): Promise<Report> {
  checkGateOptions(options, 'config', 'cases', 'models', 'concurrency', 'shard', 'budgetUsd', 'cache');
  const { concurrency } = options;
  if (concurrency !== undefined && !(Number.isInteger(concurrency) && concurrency >= 1)) {
    throw new GateError(`the concurrency is ${concurrency}, but must be a whole number of 1 or more.`);
  }
  const shard = options.shard === undefined ? undefined : parseShard(options.shard);
  const plan = await planRun(options);
  const limit = options.budgetUsd ?? plan.suite.settings.budget_usd;
  const shared = { ...options, budget: limit === undefined ? undefined : new Budget(limit) };

  const runBaseline = async (config: string): Promise<Baseline['data']> => {
    const earlier = await planRun({ config, policy: plan.terms.policy, cases: options.cases, models: options.models });
    return withSession(earlier, shared, async ({ cases, run }) => gateRun(await run(cases), earlier.terms));
  };
  return withSession(plan, shared, async ({ cases, run }) => {
    if (shard) {
      const { policy } = plan.terms;
      const part = {
        ...shard,
        fingerprint: fingerprintOf(plan),
        terms: { ...plan.terms, policy: policy && policyForReport(policy) },
      };
      return gateShard(await run(takeShard(cases, shard)), part);
    }
    // Before the run, so that a wrong path costs nothing.
    const baseline = await baselineFrom(options.baseline, runBaseline);
    return gateRun(await run(cases), plan.terms, baseline);
  });
}

/** Leaves out where things were written, since each job may check out to another folder. */
function fingerprintOf({ suite: { settings }, cases, models, terms, catalog }: Plan): string {
  const parts = [cases, models, terms, catalog, settings.judge, settings.embedder];
  const content = JSON.stringify(parts, (key, value) => (key === 'file' ? undefined : value));
  return createHash('sha256').update(content).digest('hex');
}
