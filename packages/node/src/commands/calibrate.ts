import { measureAgreement, readLabelled } from '@llm-gate/core/api';
import { checkOptions, GateError } from '@llm-gate/core/base';
import { measuresChecked } from '@llm-gate/core/policy';
import { type Calibration, ORIGINS } from '@llm-gate/core/report';
import { loadDataset, refuseUnanswered } from '../loaders/dataset.ts';
import { planRun } from '../session/plan.ts';
import { type Access, whole, withSession } from '../session/session.ts';
import { policyFrom } from '../system/files/policy.ts';
import { budgetOf, type GateOptions } from './gate-options.ts';
import { CALIBRATE_OPTIONS } from './options.ts';

export interface CalibrateOptions extends Pick<GateOptions, 'policy' | 'budgetUsd' | 'env' | 'onProgress'> {
  /** Saved answers in JSON, JSONL or CSV. */
  dataset: string;
  /** The column that says whether each answer is good. */
  label: string;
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
  const { label, by, dataset: file } = options;
  const policy = (await policyFrom(options.policy)) ?? ORIGINS.saved.policy;
  const config = await loadDataset({ ...options, columns: [label, by ?? label] }, policy);
  refuseUnanswered(config);
  const limited = measuresChecked(policy);
  // The figures are for a CI log, and need none of the text.
  const access: Access = { ...options, budget: budgetOf(options.budgetUsd), contentMode: 'metadata-only' };

  return withSession(await planRun({ config, policy }), access, async ({ cases, scorer, connect }) => {
    const labelled = readLabelled(cases, options, file);
    const { run } = await connect();
    const evaluators = await measureAgreement(
      labelled,
      ({ written, type }) => written.source !== undefined || limited.has(type),
      async (alone) => whole(await run(alone)).measured,
    );
    if (evaluators.every(({ auroc }) => auroc === null)) {
      const why = evaluators[0]?.unscored[0]?.reason ?? 'List evaluators under "scoring" in a policy.';
      throw new GateError(`no evaluator scored both a good and a bad answer. ${why}`, { file });
    }
    const good = labelled.filter(({ isGood }) => isGood).length;
    const counts = { good, bad: labelled.length - good, unlabelled: cases.length - labelled.length };
    return { dataset: file, label, by, ...counts, evaluators, ...scorer.finish() };
  });
}
