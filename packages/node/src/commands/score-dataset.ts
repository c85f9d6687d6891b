import { checkOptions, GateError } from '@llm-gate/core/base';
import { type EvalCase, select } from '@llm-gate/core/evals';
import type { Labels } from '@llm-gate/core/measure';
import { narrowPolicy, type Policy, type Terms } from '@llm-gate/core/policy';
import { type Evidence, ORIGINS, type Report } from '@llm-gate/core/report';
import { loadDataset, type ScoringOptions, scoreSaved } from '../session/dataset.ts';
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
}

/** Scores saved answers, with no provider, and gates them. The policy's `scoring` section may add evaluators. */
export async function scoreDataset(given: DatasetOptions): Promise<Report> {
  const options = checkOptions(given, DATASET_OPTIONS);
  const policy = (await policyFrom(options.policy)) ?? ORIGINS.saved.policy;
  const shared = { ...options, budget: budgetOf(options.budgetUsd) };
  const { terms, score } = await openSide(shared, policy);
  // Before the candidate is scored, so that a wrong path costs no call to a judge.
  const baseline = await baselineFrom(options.baseline, async (path) => {
    const earlier = await openSide(
      { ...shared, [options.responses === undefined ? 'dataset' : 'responses']: path },
      policy,
    );
    return { evidence: await earlier.score(), terms: earlier.terms };
  });
  return decideWith(options, await score(), terms, baseline);
}

async function openSide(
  options: DatasetOptions & ScoringOptions,
  written: Policy,
): Promise<{ terms: Terms; score(): Promise<Evidence> }> {
  const dataset = await loadDataset(options.dataset, options.responses, written, { env: options.env });
  if (options.responses === undefined && dataset.answers.size === 0) {
    const problem = 'no row has an "answer". Add that field, or give the answers with --responses.';
    throw new GateError(problem, { file: dataset.file });
  }
  const chosen = select(dataset.cases, options.cases, 'case');
  const labelsOf = (cases: EvalCase[]): Labels[] => cases.map(({ labels }) => labels);
  const policy = narrowPolicy(written, labelsOf(chosen), labelsOf(dataset.cases));
  return {
    terms: { policy, filtered: chosen.length < dataset.cases.length },
    score: () => scoreSaved(dataset, chosen, policy, options),
  };
}
