import { listSome } from '@llm-gate/core/base';
import {
  isApplication,
  type ModelConfig,
  modelNameOf,
  PRICE_TABLE,
  presetOf,
  priceOfModel,
} from '@llm-gate/core/models';
import { type ModelUse, type Notice, retirementNotices, useOfModel } from '@llm-gate/core/report';
import { type Swaps, swapped } from '../targets/swaps.ts';
import type { Plan } from './plan.ts';

/** The models that a plan would call, in any role. */
export function modelsIn(plan: Plan): ModelUse[] {
  const { settings, sources, graders } = plan.suite;
  return [
    ...configsIn(plan).flatMap((config) => useOfModel(config, 'The suite runs on it.', sources.models)),
    ...(['judge', 'embedder', 'simulator'] as const).flatMap((role) =>
      useOfModel(settings[role], `It is the ${role}.`, sources[role]),
    ),
    ...[...(graders?.values() ?? [])]
      .filter(({ role, isFallback }) => !(isFallback && settings[role]))
      .flatMap(({ role, target }) => useOfModel(target.config, `It is the ${role}.`)),
  ];
}

/** Without a limit on cost, nothing else would tell that these models' calls have none. */
export function unpricedNotices(plan: Plan, isPriced: (id: string) => boolean, swaps?: Swaps): Notice[] {
  const isListed = (config: ModelConfig): boolean => {
    const { selfHosted, reportsCost } = presetOf(config);
    return config.provider !== 'mock' && !isApplication(config) && !selfHosted && !reportsCost;
  };
  const unpriced = configsIn(plan).filter((config) => isListed(config) && !isPriced(config.id));
  if (unpriced.length === 0) return [];
  const names = listSome([...new Set(unpriced.map((config) => modelNameOf(swapped(config, swaps))))], 10);
  const message = `There is no price for ${names} in ${PRICE_TABLE}, so that cost is unknown. Set input_price_per_1m and output_price_per_1m.`;
  return [{ level: 'info', message, source: plan.suite.sources.models }];
}

/** What a run would say of its models, for a command that calls none. */
export async function reviewModels(plan: Plan): Promise<Notice[]> {
  const priced = new Set<string>();
  for (const config of configsIn(plan)) if (await priceOfModel(config, plan.catalog)) priced.add(config.id);
  return [
    ...unpricedNotices(plan, (id) => priced.has(id)),
    ...retirementNotices(modelsIn(plan), Date.now(), plan.suite.file),
  ];
}

function configsIn({ targets }: Plan): ModelConfig[] {
  return targets.flatMap((target) => (target.kind === 'saved' ? [] : target.config));
}
