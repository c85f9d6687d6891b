import { getOrCreate } from '@llm-gate/core/base';
import { type ArgumentChecks, loadArgumentChecks, runsTools, type Target } from '@llm-gate/core/evals';
import { loadTokenCounter } from '@llm-gate/core/measure';
import { isApplication, type Provider, tokenCounterOf } from '@llm-gate/core/models';
import type { Resources } from '../system/resources.ts';
import { openTarget } from '../targets/open.ts';
import type { ConnectOptions } from '../targets/options.ts';
import type { ConfiguredTarget, OpenTarget, TargetSpec } from '../targets/spec.ts';
import { swapped } from '../targets/swaps.ts';
import type { Plan } from './plan.ts';

/** Connects a target, and adds what the plan's cases need to know of it. */
export async function connectTarget(
  plan: Plan,
  spec: TargetSpec,
  options: ConnectOptions,
  resources: Resources,
): Promise<Target & OpenTarget> {
  const { id, labels } = spec;
  const opened = { ...(await openTarget(spec, options, resources)), id, labels };
  if (spec.kind === 'saved') return { ...opened, kind: 'saved' };
  const { config } = spec;
  const { api_model } = isApplication(config) ? config : swapped(config, options.swaps);
  const retrieves = plan.cases.some(({ retrieval }) => retrieval);
  const open = (other: TargetSpec): Promise<OpenTarget> => openTarget(other, options, resources);
  return {
    ...opened,
    call: spec.kind === 'configured' && !isApplication(config) ? offeringTools(spec, opened.call, open) : opened.call,
    kind: isApplication(config) ? 'application' : 'model',
    apiModel: api_model === id ? undefined : api_model,
    resumes: spec.kind === 'configured',
    countTokens: retrieves ? (await loadTokenCounter(tokenCounterOf(config))).text : undefined,
    argumentChecks: await argumentChecksFor(plan, spec),
  };
}

/**
 * A request that brings tools goes to the model as if its settings listed them. The cache key, the budget and the
 * vendor's request then all follow, as they do for any tools.
 */
function offeringTools(
  spec: ConfiguredTarget,
  call: Provider,
  open: (spec: TargetSpec) => Promise<OpenTarget>,
): Provider {
  const connections = new Map<string, Promise<OpenTarget>>();
  return async (request) => {
    const { tools } = request;
    if (!tools) return call(request);
    const connection = await getOrCreate(connections, JSON.stringify(tools), () => {
      const own = (spec.config.tools ?? []).filter(({ name }) => !tools.some((served) => served.name === name));
      return open({ ...spec, config: { ...spec.config, tools: [...own, ...tools] } });
    });
    return connection.call(request);
  };
}

/** `undefined` unless the target is offered tools and some case runs them. Throws for a schema that is not valid. */
export async function argumentChecksFor({ cases, suite }: Plan, spec: TargetSpec): Promise<ArgumentChecks | undefined> {
  if (spec.kind === 'saved' || !spec.config.tools || !cases.some(({ script }) => runsTools(script))) return undefined;
  return loadArgumentChecks(spec.config, suite.sources.models);
}
