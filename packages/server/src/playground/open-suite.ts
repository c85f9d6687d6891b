import type { ReadyCase } from '@llm-gate/core/evals';
import { attemptCase, prepareCases, type SuiteModel } from '@llm-gate/core/evals';
import { Budget, type Environment, isApplication, missingKey } from '@llm-gate/core/models';
import { judgesOf } from '@llm-gate/core/policy';
import { openScorer } from '@llm-gate/node/scoring';
import { type LoadedSuite, type Plan, planRun } from '@llm-gate/node/session';
import { connect } from '@llm-gate/node/targets';
import type { GenerationSettings, PlaygroundModel, PlaygroundResult, Scenario } from '../api/playground.ts';
import { resultOf } from './result.ts';
import { settingsOf, takesSettings, withSettings } from './settings.ts';

export interface OpenSuite {
  plan: Plan;
  cases: ReadyCase[];
  variants: SuiteModel[];
  /** All that the browser learns of the cases and the models. */
  scenarios: Scenario[];
  models: PlaygroundModel[];
  run(one: ReadyCase, model: SuiteModel, settings: GenerationSettings, signal: AbortSignal): Promise<PlaygroundResult>;
  close(): Promise<void>;
}

export async function openSuite(config: string | LoadedSuite, env: Environment): Promise<OpenSuite> {
  const plan = await planRun({ config });
  const { budget_usd } = plan.suite.settings;
  const access = { env, catalog: plan.catalog, budget: budget_usd === undefined ? undefined : new Budget(budget_usd) };
  const scorer = await openScorer({ ...judgesOf(plan.suite.settings), directory: plan.folder, ...access });
  const cases = await prepareCases(plan.cases, scorer);
  const needsMock = plan.models.every(({ config }) => missingKey(config, env));
  const variants = needsMock ? [mockFor(cases), ...plan.models] : plan.models;

  return {
    plan,
    cases,
    variants,
    scenarios: cases.map(({ id, messages, contexts = [], reference = null }) => ({
      id,
      messages,
      contexts,
      reference,
    })),
    models: variants.map(({ id, config }) => {
      const { provider } = config;
      const key = missingKey(config, env);
      const unavailable = key ? `${key} is not set on the server` : null;
      return { id, provider, settings: settingsOf(config), takes_settings: takesSettings(config), unavailable };
    }),
    async run(one, model, settings, signal) {
      const connection = await connect(withSettings(model.config, settings), { folder: plan.folder, ...access });
      const attempt = attemptCase(
        one,
        { id: model.id, provider: connection.call, isApplication: isApplication(model.config) },
        { scorer, repeat: 0, signal },
      );
      return resultOf(one, await attempt.finally(connection.close));
    },
    close: scorer.close,
  };
}

/** Stands in where no model has its key. It answers with what the case expects, or else with its first context. */
function mockFor(cases: ReadyCase[]): SuiteModel {
  const id = 'mock (no key)';
  const answers = cases.map(({ id, reference, contexts }) => [id, reference ?? contexts?.[0] ?? 'A mock answer.']);
  return { id, labels: {}, config: { id, provider: 'mock', mock_responses: Object.fromEntries(answers) } };
}
