import { type ArgumentChecks, loadArgumentChecks, type Target } from '@llm-gate/core/evals';
import { loadTokenCounter } from '@llm-gate/core/measure';
import { isApplication, tokenCounterOf } from '@llm-gate/core/models';
import type { Resources } from '../system/resources.ts';
import { openTarget } from '../targets/open.ts';
import type { ConnectOptions } from '../targets/options.ts';
import type { OpenTarget, TargetSpec } from '../targets/spec.ts';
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
  const retrieves = plan.cases.some(({ retrieval }) => retrieval);
  return {
    ...opened,
    kind: isApplication(config) ? 'application' : 'model',
    apiModel: config.api_model === id ? undefined : config.api_model,
    resumes: spec.kind === 'configured',
    countTokens: retrieves ? (await loadTokenCounter(tokenCounterOf(config))).text : undefined,
    argumentChecks: await argumentChecksFor(plan, spec),
  };
}

/** `undefined` unless the target is offered tools and some case runs them. Throws for a schema that is not valid. */
export async function argumentChecksFor({ cases, suite }: Plan, spec: TargetSpec): Promise<ArgumentChecks | undefined> {
  const runsTools = cases.some(({ script }) => script?.toolResults || script?.toolModule);
  if (spec.kind === 'saved' || !spec.config.tools || !runsTools) return undefined;
  return loadArgumentChecks(spec.config, suite.sources.models);
}
