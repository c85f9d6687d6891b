import { checkOptions, GateError } from '@llm-gate/core/base';
import { hasEvaluator, hasPreference, rivalsIn } from '@llm-gate/core/evals';
import type { Policy } from '@llm-gate/core/policy';
import { type BaselineInput, type Evidence, ORIGINS, type Report } from '@llm-gate/core/report';
import { loadDataset, refuseUnanswered } from '../loaders/dataset.ts';
import { type Plan, planRun } from '../session/plan.ts';
import { type Access, whole, withSession } from '../session/session.ts';
import { baselineFrom } from '../system/files/baseline.ts';
import { policyFrom } from '../system/files/policy.ts';
import { budgetOf, decideWith, type GateOptions } from './gate-options.ts';
import { DATASET_OPTIONS } from './options.ts';

export interface DatasetOptions extends GateOptions {
  /** Cases in JSON, JSONL or CSV. */
  dataset: string;
  /** Answers by case id. Without it, each row holds its own. */
  responses?: string;
  /** Scores only the cases with these ids, where `*` matches any text. */
  cases?: string[];
  /** How many answers a judge may be given at once. */
  concurrency?: number;
  /** A file of `NAME=value` lines, which override the environment. */
  envFile?: string;
}

/** Scores saved answers, with no provider, and gates them. The policy's `scoring` section may add evaluators. */
export async function scoreDataset(given: DatasetOptions): Promise<Report> {
  const options = checkOptions(given, DATASET_OPTIONS);
  const policy = (await policyFrom(options.policy)) ?? ORIGINS.saved.policy;
  const access = { ...options, budget: budgetOf(options.budgetUsd) };
  const plan = await planDataset(options, policy);
  // Before the candidate is scored, so that a wrong path costs no call to a judge.
  const baseline = await baselineFrom(options.baseline, async (path) => {
    const earlier = await planDataset(
      { ...options, [options.responses === undefined ? 'dataset' : 'responses']: path },
      policy,
    );
    return { evidence: whole(await score(earlier, access)), terms: earlier.terms };
  });
  return decideWith(options, await score(plan, access, baseline), plan.terms, baseline);
}

async function planDataset(options: DatasetOptions, policy: Policy): Promise<Plan> {
  const config = await loadDataset(options, policy);
  if (options.responses === undefined) refuseUnanswered(config);
  return planRun({ config, policy, cases: options.cases });
}

function score(plan: Plan, access: Access, baseline?: BaselineInput): Promise<Evidence> {
  return withSession(plan, access, async ({ cases, connect }) => {
    if (cases.some(hasEvaluator) || cases.some(hasPreference)) {
      const rivals = rivalsIn(baseline, cases);
      const { run, compare } = await connect();
      return compare(await run(cases), rivals);
    }
    const remedy =
      'Give the rows a "context", an "expected" answer or terms, or list evaluators under "scoring" in a policy.';
    throw new GateError(`there is nothing to check the answers against. ${remedy}`, { file: plan.suite.file });
  });
}
