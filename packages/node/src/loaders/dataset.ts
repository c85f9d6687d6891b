import { dirname } from 'node:path';
import { GateError } from '@llm-gate/core/base';
import {
  asSaved,
  compileEvaluator,
  type EvalCase,
  hasEvaluator,
  isAnswered,
  prepareCases,
  type Row,
  readRow,
  replay,
  resolveCases,
  runCases,
  type SavedAnswers,
  unexpectedAnswers,
  withGroups,
  withLastMessageAsAnswer,
} from '@llm-gate/core/evals';
import type { Environment } from '@llm-gate/core/models';
import type { Policy } from '@llm-gate/core/policy';
import { cohortFields, judgesOf } from '@llm-gate/core/policy';
import type { Evidence, InputFile, Notice } from '@llm-gate/core/report';
import { EVALUATORS, evaluatorsOfPolicy } from '@llm-gate/core/scoring';
import type { CheckAdapter } from '../scoring/open-scorer.ts';
import { type OpenScorer, type OpenScorerOptions, openScorer } from '../scoring/open-scorer.ts';
import type { ProgressOption } from '../system/progress.ts';
import { adaptRows } from './adapted-rows.ts';
import { readResponses } from './responses.ts';

export interface Dataset {
  file: string;
  cases: EvalCase[];
  answers: SavedAnswers;
  inputs: InputFile[];
  checks?: CheckAdapter;
  notices?: Notice[];
}

export interface ScoringOptions extends ProgressOption, Pick<OpenScorerOptions, 'env' | 'budget' | 'contentMode'> {
  /** How many answers a judge may be given at once. */
  concurrency?: number;
}

/** `columns` are those that the caller will read from the cases' variables. */
export async function loadDataset(
  file: string,
  responses: string | undefined,
  policy: Policy,
  { env, columns = [] }: { env?: Environment; columns?: string[] } = {},
): Promise<Dataset> {
  const inputs: InputFile[] = [];
  const rows: Row[] = [];
  const { evaluators: listed = [], threshold, metrics } = policy.scoring ?? {};
  // A limit on a judged metric asks for it. The metrics that need no judge follow from each row's own fields.
  const evaluators = evaluatorsOfPolicy(policy).filter((one) => listed.includes(one) || EVALUATORS[one.type].calls);
  const variables = [
    ...columns,
    ...cohortFields(policy),
    ...evaluators.flatMap((one) => compileEvaluator(one).variables),
  ];
  const reader = adaptRows(file, inputs, env);
  for await (const { record, source, adapted } of reader.read(file)) {
    const row = { ...readRow(record, source, variables), adapted };
    rows.push(responses === undefined ? withLastMessageAsAnswer(row) : row);
  }
  const common = { file, inputs, ...reader.finish() };
  const cases = withGroups(resolveCases(rows, { evaluators, threshold, metrics }), policy).map(asSaved);
  if (responses !== undefined) return { ...common, cases, answers: await readResponses(responses, inputs) };

  const answers: SavedAnswers = new Map();
  for (const [index, { id, source }] of cases.entries()) {
    const saved = rows[index]?.saved;
    if (isAnswered(saved)) answers.set(id, { ...saved, source });
  }
  return { ...common, cases, answers };
}

export function openDatasetScorer({ scoring, file }: Policy, options: OpenScorerOptions): Promise<OpenScorer> {
  return openScorer({
    ...options,
    ...judgesOf(scoring ?? {}),
    directory: file && dirname(file),
    sourceOf: () => scoring?.source,
  });
}

/** Scores the saved answers to the `chosen` cases. */
export async function scoreSaved(
  { file, cases, answers, inputs, checks, notices }: Dataset,
  chosen: EvalCase[],
  policy: Policy,
  { env, budget, contentMode = 'full', concurrency = policy.scoring?.concurrency ?? 1, onProgress }: ScoringOptions,
): Promise<Evidence> {
  const scorer = await openDatasetScorer(policy, { env, budget, contentMode, adapter: checks, onProgress });
  try {
    const ready = await prepareCases(chosen, scorer);
    if (!ready.some(hasEvaluator)) {
      const remedy =
        'Give the rows a "context", an "expected" answer or terms, or list evaluators under "scoring" in a policy.';
      throw new GateError(`there is nothing to check the answers against. ${remedy}`, { file });
    }
    const measured = await runCases(ready, [replay(answers)], {
      scorer,
      contentMode,
      concurrency,
      onProgress: (done, total) => onProgress?.({ task: 'Scoring answers', done, total, unit: 'calls' }),
    });
    return {
      origin: 'saved',
      contentMode,
      measured,
      coverage: { unexpected: unexpectedAnswers(cases, answers) },
      applied: ['scoring'],
      notices,
      provenance: { inputs },
      ...scorer.finish(),
    };
  } finally {
    await scorer.close();
  }
}
