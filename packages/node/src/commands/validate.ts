import { GateError } from '@llm-gate/core/base';
import { countCalls, isAnswered, unexpectedAnswers } from '@llm-gate/core/evals';
import { byCase, type Notice, ORIGINS, retirementNotices, useOfModel } from '@llm-gate/core/report';
import { loadDataset } from '../loaders/dataset.ts';
import { loadSuite } from '../loaders/load.ts';
import { openPolicyScorer } from '../scoring/policy-scorer.ts';
import { reviewModels } from '../session/configured-models.ts';
import { type PlanOptions, planRun } from '../session/plan.ts';
import { withSession } from '../session/session.ts';
import { loadPolicy, policyFrom } from '../system/files/policy.ts';
import type { DatasetOptions } from './score-dataset.ts';

/** Finds every fault that would stop a run before its first call, except a missing key. */
export async function validateSuite(
  options: PlanOptions,
): Promise<{ cases: number; models: number; calls: number; notices: Notice[] }> {
  const plan = await planRun({ ...options, withoutCode: true });
  const cases = await withSession(plan, { dryRun: true }, (session) => session.cases);
  return {
    cases: byCase(cases).length,
    models: plan.targets.length,
    calls: countCalls(cases, plan.targets),
    notices: [...(plan.suite.notices ?? []), ...(await reviewModels(plan))],
  };
}

export async function validateDataset(options: DatasetOptions): Promise<{ cases: number; answered: number }> {
  const policy = (await policyFrom(options.policy)) ?? ORIGINS.saved.policy;
  const config = await loadDataset(options, policy);
  const cases = await withSession(await planRun({ config, policy }), { dryRun: true }, (session) => session.cases);
  const [{ answers }] = config.targets;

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

export async function validatePolicy(file: string): Promise<Notice[]> {
  const policy = await loadPolicy(file);
  if (policy.scoring) await (await openPolicyScorer(policy, { dryRun: true })).close();
  return retirementNotices(useOfModel(policy.scoring?.judge, 'It is the judge.', policy.scoring?.source), Date.now());
}

export async function validateRetrieval(file: string): Promise<void> {
  if ((await loadSuite(file)).cases.some(({ retrieval }) => retrieval)) return;
  const remedy = 'Add "documents", and "context_ids" to each question, or use "llm-gate run".';
  throw new GateError(`no case retrieves a document. ${remedy}`, { file });
}
