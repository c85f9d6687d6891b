import { GateError } from '@llm-gate/core/base';
import { compileHttpRequest, type EvalCase, requestOf, runsOn, select, withGroups } from '@llm-gate/core/evals';
import type { Labels } from '@llm-gate/core/measure';
import { type PricingCatalog, parsePricingCatalog } from '@llm-gate/core/models';
import { narrowPolicy, type Terms } from '@llm-gate/core/policy';
import { beside } from '../loaders/input-files.ts';
import { loadSuite } from '../loaders/load.ts';
import type { LoadOptions, Suite } from '../loaders/suite.ts';
import { type PolicyOption, policyFrom } from '../system/files/policy.ts';
import { readText } from '../system/files/read-text.ts';
import type { SavedTarget, TargetSpec } from '../targets/spec.ts';
import { withRequiredEvaluators } from './required-evaluators.ts';
import { refuseUnchecked } from './unchecked.ts';
import { refuseUnsendableFiles } from './unsendable-files.ts';

export interface Filter {
  /** Runs only the cases with these ids, where `*` matches any text. */
  cases?: string[];
  /** Runs only the models with these ids, where `*` matches any text. */
  models?: string[];
}

export interface PlanOptions extends Filter, PolicyOption, LoadOptions {
  /** A path, or what a loader returned. */
  config: string | Suite;
}

/** What a run will do, and what it will be held to. */
export interface Plan {
  suite: Suite;
  cases: EvalCase[];
  targets: TargetSpec[];
  terms: Terms;
  catalog?: PricingCatalog;
}

export async function planRun(options: PlanOptions): Promise<Plan> {
  const loaded = typeof options.config === 'string' ? await loadSuite(options.config, options) : options.config;
  const { file, settings, gates } = loaded;
  const written = await policyFrom(options.policy ?? (settings.policy && beside(file, settings.policy)));
  // Saved answers have all of the policy's evaluators already.
  const suite = savedIn(loaded) ? loaded : withRequiredEvaluators(loaded, written);
  refuseUnchecked(suite, written);
  const everyCase = withGroups(suite.cases, written);
  const targets = select(suite.targets, options.models, 'model');
  const cases = select(everyCase, options.cases, 'case').filter((one) => targets.some((each) => runsOn(one, each)));
  if (cases.length === 0 && everyCase.length > 0)
    throw new GateError('none of the chosen cases runs on the chosen models. Widen a filter.');
  refuseUnsendableFiles(cases, targets, settings);
  for (const target of targets) refuseUnfillable(target, cases);

  const filtered = cases.length < everyCase.length || targets.length < suite.targets.length;
  const labelsOf = (...lists: { labels: Labels }[][]): Labels[] => lists.flat().map(({ labels }) => labels);
  const policy = written && narrowPolicy(written, labelsOf(cases, targets), labelsOf(everyCase, suite.targets));
  const catalog = settings.pricing_catalog
    ? await loadPricingCatalog(beside(file, settings.pricing_catalog))
    : undefined;
  const terms = { gates, policy, ...(filtered && { filtered }), ...(suite.mustAllPass && { mustAllPass: true }) };
  return { suite, cases, targets, catalog, terms };
}

export function savedIn({ targets }: Suite): SavedTarget | undefined {
  return targets.find((target) => target.kind === 'saved');
}

/** An HTTP application's request may need a variable that a case lacks. */
function refuseUnfillable(target: TargetSpec, cases: EvalCase[]): void {
  if (target.kind !== 'configured' || target.config.provider !== 'http') return;
  const fill = compileHttpRequest(target.config);
  for (const one of cases) fill({ ...requestOf(one, 0), conversationId: 'any' }, one.source);
}

async function loadPricingCatalog(file: string): Promise<PricingCatalog> {
  return parsePricingCatalog(await readText(file, 10), file);
}
