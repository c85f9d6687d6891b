import { dirname } from 'node:path';
import { GateError, messageOf } from '@llm-gate/core/base';
import type { ArgumentChecks } from '@llm-gate/core/evals';
import {
  type EvalCase,
  loadArgumentChecks,
  requestOf,
  runsOn,
  type SuiteModel,
  select,
  withGroups,
} from '@llm-gate/core/evals';
import type { Labels } from '@llm-gate/core/measure';
import type { ModelConfig } from '@llm-gate/core/models';
import { fillRequest, type PricingCatalog } from '@llm-gate/core/models';
import { judgesOf, narrowPolicy, type Terms } from '@llm-gate/core/policy';
import { loadPricingCatalog } from '../calls/catalog.ts';
import { beside } from '../loaders/input-files.ts';
import { type LoadedSuite, type LoadOptions, loadSuite } from '../loaders/load.ts';
import { type OpenScorer, type OpenScorerOptions, openScorer } from '../scoring/open-scorer.ts';
import { type PolicyOption, policyFrom } from '../system/files/policy.ts';
import { withRequiredEvaluators } from './required-evaluators.ts';

export interface Filter {
  /** Runs only the cases with these ids, where `*` matches any text. */
  cases?: string[];
  /** Runs only the models with these ids, where `*` matches any text. */
  models?: string[];
}

export interface PlanOptions extends Filter, PolicyOption, LoadOptions {
  /** A path, or what `loadSuite` returned. */
  config: string | LoadedSuite;
}

/** What a run will do, and what it will be held to. */
export interface Plan {
  suite: LoadedSuite;
  folder: string;
  cases: EvalCase[];
  models: SuiteModel[];
  terms: Terms;
  catalog?: PricingCatalog;
}

export async function planRun(options: PlanOptions): Promise<Plan> {
  const loaded = typeof options.config === 'string' ? await loadSuite(options.config, options) : options.config;
  const { file, settings, gates } = loaded;
  const written = await policyFrom(options.policy ?? (settings.policy && beside(file, settings.policy)));
  const suite = withRequiredEvaluators(loaded, written);
  const everyCase = withGroups(suite.cases, written);
  const models = select(suite.models, options.models, 'model');
  const cases = select(everyCase, options.cases, 'case').filter((one) => models.some((model) => runsOn(one, model)));
  if (cases.length === 0 && everyCase.length > 0)
    throw new GateError('none of the chosen cases runs on the chosen models. Widen a filter.');
  for (const { config } of models.filter(({ config }) => config.provider === 'http' && !suite.connect)) {
    for (const one of cases) atCase(one, () => fillRequest(config, { ...requestOf(one, 0), conversationId: 'any' }));
  }

  const filtered = cases.length < everyCase.length || models.length < suite.models.length;
  const labelsOf = (...lists: { labels: Labels }[][]): Labels[] => lists.flat().map(({ labels }) => labels);
  const policy = written && narrowPolicy(written, labelsOf(cases, models), labelsOf(everyCase, suite.models));
  const catalog = settings.pricing_catalog
    ? await loadPricingCatalog(beside(file, settings.pricing_catalog))
    : undefined;
  return {
    suite,
    folder: dirname(file),
    cases,
    models,
    catalog,
    terms: { gates, policy, ...(filtered && { filtered }), ...(suite.mustAllPass && { mustAllPass: true }) },
  };
}

export function openSuiteScorer({ suite, folder, catalog }: Plan, options: OpenScorerOptions): Promise<OpenScorer> {
  return openScorer({
    ...options,
    ...judgesOf(suite.settings),
    catalog,
    adapter: suite.checks,
    directory: folder,
    sourceOf: ([role = '']) => suite.sources[role],
  });
}

function atCase({ source }: EvalCase, check: () => void): void {
  try {
    check();
  } catch (error) {
    throw new GateError(messageOf(error), source);
  }
}

/** `undefined` unless the model is offered tools and some case runs them. */
export async function argumentChecksFor(
  { cases, suite }: Plan,
  config: ModelConfig,
): Promise<ArgumentChecks | undefined> {
  if (!config.tools || !cases.some(({ script }) => script?.toolResults || script?.toolModule)) return undefined;
  return loadArgumentChecks(config, suite.sources.models);
}
