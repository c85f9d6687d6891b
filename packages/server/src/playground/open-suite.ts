import { awaitsAnswer, type ReadyCase, withUserMessage } from '@llm-gate/core/evals';
import { Budget, type Environment, missingKey } from '@llm-gate/core/models';
import { openSession, type Plan, planRun, type Suite } from '@llm-gate/node/session';
import { configuredTarget, type TargetSpec } from '@llm-gate/node/targets';
import type { GenerationSettings, PlaygroundModel, PlaygroundResult, Scenario } from '../api/playground.ts';
import { resultOf } from './result.ts';
import { settingsOf, takesSettings, withSettings } from './settings.ts';

export interface OpenSuite {
  plan: Plan;
  /** All that the browser learns of the cases and the models. */
  scenarios: Scenario[];
  models: PlaygroundModel[];
  /** By the ids that the browser knows. */
  cases: Map<string, ReadyCase>;
  targets: Map<string, TargetSpec>;
  run(one: ReadyCase, target: TargetSpec, settings: GenerationSettings, signal: AbortSignal): Promise<PlaygroundResult>;
  close(): Promise<void>;
}

export async function openSuite(config: string | Suite, env: Environment): Promise<OpenSuite> {
  const plan = await planRun({ config, env });
  const { budget_usd } = plan.suite.settings;
  const session = await openSession(plan, {
    env,
    budget: budget_usd === undefined ? undefined : new Budget(budget_usd),
  });
  const cases = new Map(session.cases.map((one) => [one.variant ? `${one.id} (${one.variant})` : one.id, one]));
  const needsMock = plan.targets.every((target) => modelOf(target, env).unavailable);
  const targets = needsMock ? [mockFor(session.cases), ...plan.targets] : plan.targets;

  return {
    plan,
    cases,
    targets: new Map(targets.map((target) => [target.id, target])),
    scenarios: [...cases].map(([id, one]) => scenarioOf(id, one)),
    models: targets.map((target) => modelOf(target, env)),
    async run(one, target, settings, signal) {
      const tuned =
        target.kind === 'configured' ? { ...target, config: withSettings(target.config, settings) } : target;
      return resultOf(one, await session.attempt(one, tuned, signal));
    },
    close: session.close,
  };
}

const SIMULATED = { text: "[the simulated user's first message]" };

function scenarioOf(id: string, { messages, script, repeat, contexts = [], reference }: ReadyCase): Scenario {
  const turns = script?.user && !awaitsAnswer(messages) ? [SIMULATED] : (script?.turns ?? []);
  return {
    id,
    messages: turns.reduce(withUserMessage, messages).map(({ role, content }) => ({ role, content })),
    goal: script?.user?.goal ?? null,
    repeat,
    contexts,
    reference: reference ?? null,
  };
}

function modelOf(target: TargetSpec, env: Environment): PlaygroundModel {
  const { id } = target;
  if (target.kind === 'saved') return { id, provider: 'saved', settings: {}, takes_settings: false, unavailable: null };
  const { config } = target;
  const key = missingKey(config, ('env' in target && target.env) || env);
  return {
    id,
    provider: target.labels.provider ?? config.provider,
    settings: settingsOf(config),
    takes_settings: target.kind === 'configured' && takesSettings(config),
    unavailable: key ? `${key} is not set on the server` : null,
  };
}

/** Stands in where no model has its key. It answers with what the case expects, or else with its first context. */
function mockFor(cases: ReadyCase[]): TargetSpec {
  const answers = cases.map(({ id, reference, contexts }) => [id, reference ?? contexts?.[0] ?? 'A mock answer.']);
  return configuredTarget({ id: 'mock (no key)', provider: 'mock', mock_responses: Object.fromEntries(answers) });
}
