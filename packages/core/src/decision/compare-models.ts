import { groupBy } from '../base/maps.ts';
import { listSome, plural } from '../base/text/words.ts';
import { isComparison } from '../measure/metrics/metrics.ts';
import type { Labels, Observation } from '../measure/observation.ts';
import { findScope, tidy } from '../measure/summary/scope.ts';
import { summarizeObservations } from '../measure/summary/summarize.ts';
import type { Requirements } from '../policy/policy.ts';
import { cohortFields } from '../policy/resolve.ts';
import { leavesOf } from '../policy/rules.ts';
import { narrowPolicy } from '../policy/terms.ts';
import type { CaseResult } from '../report/case-result.ts';
import { blocksAny, type Check } from '../report/check.ts';
import type { ModelComparison, RankedModel } from '../report/model-comparison.ts';
import { routeChoices } from './bill/route-choices.ts';
import type { RouteSpend } from './bill/spend.ts';
import { checkRun } from './checks/all.ts';
import { isCounted } from './exceptions/quarantine.ts';
import { shownOf } from './obligations/outcomes.ts';
import type { Run } from './run.ts';

export function compareModels(run: Run, checks: Check[], spends: RouteSpend[] = []): ModelComparison {
  const entries = groupBy((run.shown ?? []).filter(isCounted), ({ model, variant }) =>
    JSON.stringify([model, variant]),
  );
  const ranking = [...entries.values()]
    .map((own) => rank(own, run, checks))
    .sort((a, b) => (b.efficiency ?? -1) - (a.efficiency ?? -1) || (b.avg_quality ?? -1) - (a.avg_quality ?? -1));
  const [cheapest] = ranking
    .filter(({ passes, avg_cost_usd }) => passes && avg_cost_usd !== null)
    .sort((a, b) => (a.avg_cost_usd ?? 0) - (b.avg_cost_usd ?? 0));
  const choices = entries.size > 1 ? routeChoices(run, spends, (own) => rank(own, run, []).passes) : [];
  return {
    ranking,
    cheapest_passing: cheapest?.model,
    cheapest_variant: cheapest?.variant,
    by_route: choices.length > 0 ? choices : undefined,
  };
}

/** `own` are the results of one model with one variant. */
function rank(own: CaseResult[], run: Run, checks: Check[]): RankedModel {
  const [{ model = '', variant } = {}] = own;
  const alone = runAlone(own, run);
  const {
    avg_quality = null,
    avg_latency_ms = null,
    total_cost_usd = null,
    avg_cost_usd = null,
    pass_rate = null,
    error_rate = null,
  } = findScope(alone.summary, {})?.metrics ?? {};
  const figures = { avg_quality, avg_latency_ms, total_cost_usd, avg_cost_usd, pass_rate, error_rate };
  const blame = checks.filter(
    ({ labels }) => labels.model === model || (variant !== undefined && labels.variant === variant),
  );
  const obstacle = [...shownOf(checkRun(alone)), ...blame].find(
    (check) => blocksAny([check], run.policy) && !(check.metric === 'failed_cases' && own.every(isNoWorse)),
  );
  const reason = obstacle?.message ?? whyUnfit(own, figures.error_rate);
  return {
    model,
    variant,
    ...figures,
    efficiency: efficiencyOf(figures),
    passes: reason === undefined,
    reason,
  };
}

/** A case that is known to fail or to be flaky is not held against a model. */
function isNoWorse({ status, baseline, standing }: CaseResult): boolean {
  const isChance = standing === 'flaky' || standing === 'cleared';
  return status !== 'failed' || isChance || (baseline !== undefined && baseline.status !== 'passed');
}

/** A policy may let these through, but they leave nothing to recommend the model by. */
function whyUnfit(own: CaseResult[], errorRate: number | null): string | undefined {
  if ((errorRate ?? 0) > MOSTLY) return 'Most of its calls failed.';
  const ids = own.filter(({ standing }) => standing === 'broken').map(({ id }) => id);
  return ids.length > 0 ? `It broke ${plural(ids.length, 'case')}: ${listSome(ids)}.` : undefined;
}

const MOSTLY = 0.5;

/** pangolin-eval's formula, in which a second of latency weighs as much as a tenth of a cent. */
function efficiencyOf({
  avg_quality: quality,
  avg_latency_ms: latency,
  total_cost_usd: cost,
}: Pick<RankedModel, 'avg_quality' | 'avg_latency_ms' | 'total_cost_usd'>): number | null {
  if (quality === null || latency === null || cost === null) return null;
  return tidy(quality / (1 + Math.max(latency, 1) / 1000 + Math.max(cost, 1e-6) * 1000));
}

/** The run as it would have been with these results only, and no baseline. Terms that compare then replace no default. */
function runAlone(own: CaseResult[], { evidence, subject, policy, summary, cases = [], withoutSecrets }: Run): Run {
  const labelsOf = (some: CaseResult[]): Labels[] => some.map(({ observations }) => observations[0]?.labels ?? {});
  const narrowed = narrowPolicy(policy, labelsOf(own), labelsOf(cases));
  // Only a baseline needs the case ids, and they are most of the work.
  const observations = (): Observation[] =>
    own.flatMap((result) => result.observations.map((one) => ({ ...one, case_id: undefined })));
  const withoutComparisons = <T extends Requirements>(stated: T): T => ({
    ...stated,
    limits: stated.limits.filter(({ metric }) => !isComparison(metric)),
    regression: [],
  });
  return {
    evidence,
    withoutSecrets,
    subject,
    cases: own,
    summary: own.length === cases.length ? summary : summarizeObservations(observations(), cohortFields(narrowed)),
    policy: {
      ...narrowed,
      global: withoutComparisons(narrowed.global),
      sections: narrowed.sections.map(withoutComparisons),
      rules: narrowed.rules.filter((rule) => leavesOf(rule.require).every((leaf) => 'bound' in leaf)),
    },
  };
}
