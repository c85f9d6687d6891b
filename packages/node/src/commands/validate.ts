import { GateError } from '@llm-gate/core/base';
import type { ReadyCase } from '@llm-gate/core/evals';
import { countCalls, type EvalCase, isAnswered, prepareCases, unexpectedAnswers } from '@llm-gate/core/evals';
import type { Notice } from '@llm-gate/core/report';
import { byCase, ORIGINS } from '@llm-gate/core/report';
import { openCodeHost } from '../code/host.ts';
import { loadSuite } from '../loaders/load.ts';
import type { OpenScorer } from '../scoring/open-scorer.ts';
import { openPolicyScorer } from '../scoring/policy-scorer.ts';
import { loadDataset, openDatasetScorer } from '../session/dataset.ts';
import { argumentChecksFor, openSuiteScorer, type PlanOptions, planRun } from '../session/plan.ts';
import { openToolModules } from '../session/tool-modules.ts';
import { loadPolicy, policyFrom } from '../system/files/policy.ts';
import type { DatasetOptions } from './score-dataset.ts';

/** Finds every fault that would stop a run before its first call, except a missing key. */
export async function validateSuite(
  options: PlanOptions,
): Promise<{ cases: number; models: number; calls: number; notices?: Notice[] }> {
  const plan = await planRun({ ...options, withoutCode: true });
  const cases = await compileOnly(plan.cases, await openSuiteScorer(plan, { dryRun: true }));
  const host = openCodeHost();
  await openToolModules(plan.cases, { env: process.env, folder: plan.folder, host }).finally(host.close);
  for (const { config } of plan.models) await argumentChecksFor(plan, config);
  return {
    cases: byCase(cases).length,
    models: plan.models.length,
    calls: countCalls(cases, plan.models),
    notices: plan.suite.notices,
  };
}

export async function validateDataset(options: DatasetOptions): Promise<{ cases: number; answered: number }> {
  const policy = (await policyFrom(options.policy)) ?? ORIGINS.saved.policy;
  const { cases, answers, checks } = await loadDataset(options.dataset, options.responses, policy);
  await compileOnly(cases, await openDatasetScorer(policy, { dryRun: true, adapter: checks }));

  const [unexpected] = unexpectedAnswers(cases, answers);
  if (unexpected)
    throw new GateError(
      `the dataset has no case "${unexpected.id}". Add it, or remove this answer.`,
      unexpected.source,
    );
  const missing = cases.filter(({ id }) => !isAnswered(answers.get(id)));
  if (missing[0] && options.responses !== undefined) {
    throw new GateError(`${options.responses} has no answer to "${missing[0].id}". Add one.`, missing[0].source);
  }
  return { cases: cases.length, answered: cases.length - missing.length };
}

export async function compileOnly(cases: EvalCase[], scorer: OpenScorer): Promise<ReadyCase[]> {
  try {
    return await prepareCases(cases, scorer);
  } finally {
    await scorer.close();
  }
}

export async function validatePolicy(file: string): Promise<void> {
  const policy = await loadPolicy(file);
  if (policy.scoring) await (await openPolicyScorer(policy, { dryRun: true })).close();
}

export async function validateRetrieval(file: string): Promise<void> {
  if ((await loadSuite(file)).cases.some(({ retrieval }) => retrieval)) return;
  const remedy = 'Add "documents", and "context_ids" to each question, or use "llm-gate run".';
  throw new GateError(`no case retrieves a document. ${remedy}`, { file });
}
