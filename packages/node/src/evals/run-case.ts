import { GateError } from '@llm-gate/core/errors';
import type { CaseResult } from '@llm-gate/core/evals/case-result';
import type { ModelConfig } from '@llm-gate/core/providers/model-config';
import type { LoadedSuite } from './load.ts';
import { planRun } from './plan.ts';
import { type SessionOptions, withSession } from './session.ts';

export interface CaseOptions extends SessionOptions {
  config: string | LoadedSuite;
  case: string;
  model: string;
  /** In place of the model's own. */
  settings?: Pick<ModelConfig, 'temperature' | 'top_p' | 'max_tokens' | 'seed'>;
}

/** Runs one case of a suite once on one of its models, and scores the answer. No policy applies. */
export async function runCase(options: CaseOptions): Promise<CaseResult> {
  const plan = await planRun({ config: options.config });
  const cases = plan.cases
    .filter(({ id }) => id === options.case)
    .map((one) => ({ ...one, repeat: 1, minPasses: undefined }));
  const models = plan.models
    .filter(({ id }) => id === options.model)
    .map((model) => ({ ...model, config: { ...model.config, ...options.settings } }));
  const results = await withSession({ ...plan, cases, models }, options, (session) => session.run(session.cases));
  const [result] = results.cases;
  if (result) return result;
  throw new GateError(`the suite does not run "${options.case}" on "${options.model}".`, { file: plan.suite.file });
}
