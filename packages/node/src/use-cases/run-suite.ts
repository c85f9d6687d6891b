import { createHash } from 'node:crypto';
import { AMOUNT, checkOptions, OBJECT_OR_TEXT, PATH, required, TEXTS, wholeNumber } from '@llm-gate/core/base';
import { type FreshBaseline, parseShard, type Report, type Shard, takeShard } from '@llm-gate/core/contract';
import { Budget } from '@llm-gate/core/models';
import { type Filter, type Plan, planRun } from '../sources/evals/plan.ts';
import { withSession } from '../sources/evals/session.ts';
import { baselineFrom } from '../system/files/baseline.ts';
import { decideWith, GATE_OPTIONS, type GateOptions } from './gate-options.ts';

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
export async function runSuite(given: SuiteOptions): Promise<Report> {
  const options = checkOptions(given, {
    config: required(PATH),
    cases: TEXTS,
    models: TEXTS,
    concurrency: wholeNumber(1),
    shard: OBJECT_OR_TEXT,
    budgetUsd: AMOUNT,
    cache: PATH,
    ...GATE_OPTIONS,
  });
  const shard = options.shard === undefined ? undefined : parseShard(options.shard);
  const plan = await planRun(options);
  const limit = options.budgetUsd ?? plan.suite.settings.budget_usd;
  const shared = { ...options, budget: limit === undefined ? undefined : new Budget(limit) };
  const runBaseline = async (config: string): Promise<Omit<FreshBaseline, 'name'>> => {
    const earlier = await planRun({ config, policy: plan.terms.policy, cases: options.cases, models: options.models });
    return { evidence: await withSession(earlier, shared, ({ cases, run }) => run(cases)), terms: earlier.terms };
  };
  return withSession(plan, shared, async ({ cases, run }) => {
    // Before the run, so that a wrong path costs nothing.
    const baseline = shard ? undefined : await baselineFrom(options.baseline, runBaseline);
    const chosen = shard ? takeShard(cases, shard) : cases;
    const evidence = await run(chosen);
    const part = shard && { ...shard, fingerprint: fingerprintOf(plan), cases: chosen.length };
    return decideWith(options, { ...evidence, shard: part }, plan.terms, baseline);
  });
}

/** Leaves out where things were written, since each job may check out to another folder. */
function fingerprintOf({ suite: { settings }, cases, models, terms, catalog }: Plan): string {
  const parts = [cases, models, terms, catalog, settings.judge, settings.embedder];
  const content = JSON.stringify(parts, (key, value) => (key === 'file' ? undefined : value));
  return createHash('sha256').update(content).digest('hex');
}
