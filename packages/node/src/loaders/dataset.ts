import { dirname } from 'node:path';
import { fieldsOf, GateError, mapTexts } from '@llm-gate/core/base';
import {
  asSaved,
  compileEvaluator,
  type EvalCase,
  isAnswered,
  type Row,
  readRow,
  resolveCases,
  type SavedAnswers,
  withLastMessageAsAnswer,
} from '@llm-gate/core/evals';
import { cohortFields, JUDGE_ROLES, judgesOf, type Policy } from '@llm-gate/core/policy';
import type { InputFile } from '@llm-gate/core/report';
import { EVALUATORS, evaluatorsOfPolicy } from '@llm-gate/core/scoring';
import { withSlashes } from '../system/platform.ts';
import type { SavedTarget } from '../targets/spec.ts';
import { fileOpener } from './attachments.ts';
import { withEnvFile } from './environment.ts';
import { readResponses } from './responses.ts';
import { openRows } from './rows.ts';
import type { LoadOptions, Suite } from './suite.ts';

export interface DatasetSource extends LoadOptions {
  /** Cases in JSON, JSONL or CSV. */
  dataset: string;
  /** Answers by case id. Without it, each row holds its own. */
  responses?: string;
  /** The columns that the caller will read from the cases' variables. */
  columns?: string[];
  /** Is applied to each text in a row, before the row is read. */
  readCell?: (cell: string) => string;
}

export type Dataset = Suite & { targets: [SavedTarget] };

/** Saved answers are a suite with one target, whose evaluators and judges come from the policy. */
export function loadDataset(given: DatasetSource, policy: Policy): Promise<Dataset> {
  return withEnvFile(given, (options) => readDataset({ ...given, ...options }, policy));
}

async function readDataset(given: DatasetSource, policy: Policy): Promise<Dataset> {
  const { responses, columns = [], readCell } = given;
  const file = withSlashes(given.dataset);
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
  const reader = openRows(file, inputs, given);
  for await (const { record, source, translated } of reader.read(file)) {
    const row = { ...readRow(readCell ? fieldsOf(mapTexts(record, readCell)) : record, source, variables), translated };
    rows.push(responses === undefined ? withLastMessageAsAnswer(row) : row);
  }
  const ofRows = reader.finish();
  const cases = resolveCases(rows, { evaluators, threshold, metrics, openFile: fileOpener() }).map(asSaved);
  const answers = responses === undefined ? answersIn(rows, cases) : await readResponses(responses, inputs);
  return {
    ...ofRows,
    file,
    folder: dirname(policy.file ?? '.'),
    inputs,
    cases,
    targets: [{ kind: 'saved', id: 'saved', labels: {}, answers }],
    settings: { ...judgesOf(policy.scoring ?? {}), concurrency: policy.scoring ? policy.scoring.concurrency : 1 },
    sources: Object.fromEntries(JUDGE_ROLES.map((role) => [role, policy.scoring?.source])),
  };
}

export function refuseUnanswered({ file, targets: [{ answers }] }: Dataset): void {
  if (answers.size === 0)
    throw new GateError('no row has an "answer". Add that field, or give the answers with --responses.', { file });
}

function answersIn(rows: Row[], cases: EvalCase[]): SavedAnswers {
  const answers: SavedAnswers = new Map();
  for (const [index, { id, source }] of cases.entries()) {
    const saved = rows[index]?.saved;
    if (isAnswered(saved)) answers.set(id, { ...saved, source });
  }
  return answers;
}
