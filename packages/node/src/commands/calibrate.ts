import { caseFinder, earlierIn, measureAgreement, readLabelled } from '@llm-gate/core/api';
import { checkOptions, GateError, unguardCell } from '@llm-gate/core/base';
import type { EvalCase } from '@llm-gate/core/evals';
import { isApplication } from '@llm-gate/core/models';
import { measuresChecked, runsUserCode } from '@llm-gate/core/policy';
import { type Calibration, ORIGINS, SHEET } from '@llm-gate/core/report';
import { type Dataset, loadDataset, refuseUnanswered } from '../loaders/dataset.ts';
import { type Plan, planRun } from '../session/plan.ts';
import { type Access, whole, withSession } from '../session/session.ts';
import { policyFrom } from '../system/files/policy.ts';
import { budgetOf, type GateOptions } from './gate-options.ts';
import { CALIBRATE_OPTIONS } from './options.ts';

export interface CalibrateOptions extends Pick<GateOptions, 'policy' | 'budgetUsd' | 'env' | 'onProgress'> {
  /** Saved answers in JSON, JSONL or CSV. */
  dataset: string;
  /** The column that says whether each answer is good. Default: `label`. */
  label?: string;
  /** The suite whose cases the rows answer. Its evaluators and judges are the ones measured. */
  config?: string;
  /** A column to give the figures by, besides. */
  by?: string;
  /** Answers by case id. Without it, each row holds its own. */
  responses?: string;
  /** The folder in which the models' replies are kept and replayed. */
  cache?: string;
  /** How many answers a judge may be given at once. */
  concurrency?: number;
}

/** Measures how far each evaluator agrees with the verdicts in a dataset. */
export async function calibrate(given: CalibrateOptions): Promise<Calibration> {
  const options = checkOptions(given, CALIBRATE_OPTIONS);
  const { label = SHEET.label, by, config, dataset: file } = options;
  const written = await policyFrom(options.policy);
  const policy = (config === undefined && written) || ORIGINS.saved.policy;
  const readCell = /\.([ct]sv|txt)(\.gz)?$/i.test(file) ? unguardCell : undefined;
  const dataset = await loadDataset({ ...options, columns: [label, by ?? label], readCell }, policy);
  refuseUnanswered(dataset);
  const rows = readLabelled(dataset.cases, { label, by }, file);

  const plan =
    config === undefined
      ? await planRun({ config: dataset, policy })
      : answeredBy(dataset, await planRun({ config, policy: written, env: options.env }));
  const limited = measuresChecked(plan.terms.policy ?? policy);
  const budget = budgetOf(options.budgetUsd ?? plan.suite.settings.budget_usd);
  // The figures are for a CI log, and need none of the text.
  const access: Access = { ...options, budget, contentMode: 'metadata-only' };

  return withSession(plan, access, async ({ cases, scorer, connect }) => {
    const byId = new Map(cases.map((one) => [one.id, one]));
    const inSuite = caseFinder(cases, config ?? file);
    const labelled = rows.map(({ one: row, ...verdict }) => {
      const one = (config === undefined && byId.get(row.id)) || inSuite(row);
      return { ...verdict, one: { ...one, earlier: earlierIn(row) } };
    });
    const { run } = await connect();
    const evaluators = await measureAgreement(
      labelled,
      ({ written, type }) => written.source !== undefined || limited.has(type),
      async (alone) => whole(await run(alone)).measured,
    );
    if (evaluators.every(({ auroc }) => auroc === null)) {
      const remedy =
        evaluators.length > 0
          ? 'Label both kinds among the cases that share an evaluator.'
          : 'Give the suite with --config, or list evaluators under "scoring" in a policy.';
      const why = evaluators[0]?.unscored[0]?.reason ?? remedy;
      throw new GateError(`no evaluator scored both a good and a bad answer. ${why}`, { file });
    }
    const good = labelled.filter(({ isGood }) => isGood).length;
    const counts = { good, bad: labelled.length - good, unlabelled: dataset.cases.length - labelled.length };
    return { dataset: file, label, by, ...counts, evaluators, ...scorer.finish() };
  });
}

/** A suite's plan with saved answers in place of its models, so that only its evaluators and judges run. */
function answeredBy({ cases: rows, targets: [saved] }: Dataset, plan: Plan): Plan {
  const models = plan.targets.filter((target) => 'config' in target && !isApplication(target.config));
  const answers = new Map(saved.answers);
  for (const { id, vars } of rows) {
    const answer = answers.get(id);
    // A model's reply holds all its tool calls, so a row with none made none.
    if (answer && models.some((model) => model.id === vars.model))
      answers.set(id, { ...answer, tool_calls: answer.tool_calls ?? [] });
  }
  const targets = [{ ...saved, answers }];
  const cases = plan.cases.map(withoutPlay);
  const hooks = plan.suite.hooks && { ...plan.suite.hooks, afterAttempt: undefined };
  return { ...plan, cases, targets, suite: { ...plan.suite, cases, targets, hooks } };
}

/** A conversation's question is its last message, which only the row knows. No row has the state that code may check. */
function withoutPlay({ script, models: _models, minPasses: _minPasses, ...one }: EvalCase): EvalCase {
  return {
    ...one,
    repeat: 1,
    question: script ? undefined : one.question,
    evaluators: one.evaluators.filter((evaluator) => !(script?.toolModule && runsUserCode(evaluator))),
  };
}
