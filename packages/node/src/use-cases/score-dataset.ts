import { dirname } from 'node:path';
import { GateError } from '@llm-gate/core/base/errors';
import { DEFAULT_EVAL_POLICY } from '@llm-gate/core/contract/policy/defaults';
import type { Policy } from '@llm-gate/core/contract/policy/policy';
import { narrowPolicy } from '@llm-gate/core/contract/policy/terms';
import type { InputFile, Report } from '@llm-gate/core/contract/report/report';
import { narrowBaseline } from '@llm-gate/core/decision/gate-cases';
import { evaluatorsOfPolicy } from '@llm-gate/core/scoring/evaluators/for-policy';
import { EVALUATORS } from '@llm-gate/core/scoring/evaluators/table';
import { prepareCases } from '@llm-gate/core/sources/evals/attempt';
import { hasEvaluator } from '@llm-gate/core/sources/evals/conclude';
import { type EvalCase, resolveCases } from '@llm-gate/core/sources/evals/eval-case';
import { withCohorts } from '@llm-gate/core/sources/evals/labels';
import { type Row, readRow } from '@llm-gate/core/sources/evals/row';
import { runCases } from '@llm-gate/core/sources/evals/run';
import { gateSaved, replay, type SavedAnswers, unexpectedAnswers } from '@llm-gate/core/sources/evals/saved-answers';
import { select } from '@llm-gate/core/sources/evals/select';
import { type OpenScorer, type OpenScorerOptions, openScorer } from '../scoring/open-scorer.ts';
import { readRows } from '../sources/evals/load.ts';
import { readResponses } from '../sources/evals/responses.ts';
import { baselineFrom } from '../system/files/baseline.ts';
import { policyFrom } from '../system/files/policy.ts';
import { checkGateOptions, type GateOptions } from './gate-options.ts';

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

export interface Dataset {
  cases: EvalCase[];
  answers: SavedAnswers;
  inputs: InputFile[];
}

/** Scores saved answers, with no provider, and gates them. The policy's `scoring` section may add evaluators. */
export async function scoreDataset(options: DatasetOptions): Promise<Report> {
  checkGateOptions(options, 'dataset', 'responses', 'cases', 'concurrency');
  const { dataset, responses, commit, env, onProgress, contentMode = 'full' } = options;
  const written = (await policyFrom(options.policy)) ?? DEFAULT_EVAL_POLICY;
  const { cases: everyCase, answers, inputs } = await loadDataset(dataset, responses, written);
  if (responses === undefined && answers.size === 0) {
    throw new GateError('no row has an "answer". Add that field, or give the answers with --responses.', {
      file: dataset,
    });
  }
  const chosen = select(everyCase, options.cases, 'case');
  const policy = narrowPolicy(
    written,
    chosen.map(({ labels }) => labels),
    everyCase.map(({ labels }) => labels),
  );
  const baseline = await baselineFrom(options.baseline, (path) =>
    scoreDataset({
      ...options,
      policy: written,
      baseline: undefined,
      [responses === undefined ? 'dataset' : 'responses']: path,
    }),
  );

  const scorer = await openDatasetScorer(policy, { env, contentMode });
  try {
    const ready = await prepareCases(chosen, scorer);
    if (!ready.some(hasEvaluator)) {
      const remedy =
        'Give the rows a "context", an "expected" answer or terms, or list evaluators under "scoring" in a policy.';
      throw new GateError(`there is nothing to check the answers against. ${remedy}`, { file: dataset });
    }
    const cases = await runCases(ready, [replay(answers)], {
      scorer,
      contentMode,
      concurrency: options.concurrency ?? policy.scoring?.concurrency ?? 1,
      onProgress: (done, total) => onProgress?.({ task: 'Scoring answers', done, total, unit: 'calls' }),
    });
    const results = { ...scorer.finish(), cases, contentMode, provenance: { inputs, commit } };
    const isNarrowed = chosen.length < everyCase.length && baseline && 'data' in baseline;
    const compared = isNarrowed ? narrowBaseline(baseline, cases, policy) : baseline;
    return gateSaved(results, unexpectedAnswers(everyCase, answers), policy, compared);
  } finally {
    await scorer.close();
  }
}

export async function loadDataset(file: string, responses: string | undefined, policy: Policy): Promise<Dataset> {
  const inputs: InputFile[] = [];
  const rows: Row[] = [];
  for await (const { record, source } of readRows(file, 'dataset', inputs)) rows.push(readRow(record, source));
  const { evaluators: listed = [], threshold, metrics } = policy.scoring ?? {};
  // A limit on a judged metric asks for it. The metrics that need no judge follow from each row's own fields.
  const evaluators = evaluatorsOfPolicy(policy).filter((one) => listed.includes(one) || EVALUATORS[one.type].calls);
  // A saved answer would be the same in every repeat.
  const once = ({ minPasses: _minPasses, ...one }: EvalCase): EvalCase => ({ ...one, repeat: 1 });
  const cases = withCohorts(resolveCases(rows, { evaluators, threshold, metrics }), policy).map(once);
  if (responses !== undefined) return { cases, answers: await readResponses(responses, inputs), inputs };

  const answers: SavedAnswers = new Map();
  for (const [index, { id, source }] of cases.entries()) {
    const saved = rows[index]?.saved;
    if (saved?.response !== undefined) answers.set(id, { ...saved, source });
  }
  return { cases, answers, inputs };
}

export function openDatasetScorer({ scoring, file }: Policy, options: OpenScorerOptions): Promise<OpenScorer> {
  const { judge, embedder, source } = scoring ?? {};
  return openScorer({ ...options, judge, embedder, directory: file && dirname(file), sourceOf: () => source });
}
