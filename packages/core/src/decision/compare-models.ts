import { cohortFields } from '../contract/policy/resolve.ts';
import { leavesOf } from '../contract/policy/rules.ts';
import { narrowPolicy } from '../contract/policy/terms.ts';
import type { CaseResult } from '../contract/report/case-result.ts';
import { blocksAny, type Check } from '../contract/report/check.ts';
import type { ModelComparison, RankedModel } from '../contract/report/model-comparison.ts';
import type { Labels, Observation } from '../measure/observation.ts';
import { findScope, tidy } from '../measure/summary/scope.ts';
import { summarizeObservations } from '../measure/summary/summarize.ts';
import { checkBuiltIn } from './checks/built-in.ts';
import { checkFailures } from './checks/cases.ts';
import { checkPolicy } from './checks/policy.ts';
import type { Run } from './run.ts';

export function compareModels(run: Run, checks: Check[]): ModelComparison {
  const { summary, cases = [] } = run;
  const ranking = [...new Set(cases.map(({ model }) => model))]
    .map((model): RankedModel => {
      const {
        avg_quality = null,
        avg_latency_ms = null,
        total_cost_usd = null,
      } = findScope(summary, { model })?.metrics ?? {};
      const figures = { avg_quality, avg_latency_ms, total_cost_usd };
      const isBlamed = checks.some(({ labels, status }) => labels.model === model && status === 'fail');
      return {
        model,
        ...figures,
        efficiency: efficiencyOf(figures),
        passes: !isBlamed && passesAlone(model, run),
      };
    })
    .sort((a, b) => (b.efficiency ?? -1) - (a.efficiency ?? -1) || (b.avg_quality ?? -1) - (a.avg_quality ?? -1));

  // By the mean, since a model's total is the lower for every call that failed.
  const [cheapest] = ranking
    .filter(({ passes }) => passes)
    .flatMap(({ model }) => {
      const cost = findScope(summary, { model })?.metrics.avg_cost_usd;
      return typeof cost === 'number' ? { model, cost } : [];
    })
    .sort((a, b) => a.cost - b.cost);
  return { ranking, cheapest_passing: cheapest?.model };
}

/** pangolin-eval's formula, in which a second of latency weighs as much as a tenth of a cent. */
function efficiencyOf({
  avg_quality: quality,
  avg_latency_ms: latency,
  total_cost_usd: cost,
}: Pick<RankedModel, 'avg_quality' | 'avg_latency_ms' | 'total_cost_usd'>): number | null {
  if (quality === null || latency === null || cost === null) return null;
  return tidy(quality / (1 + Math.max(latency, 1) / 1000 + Math.max(cost, 1e-6) * 1000));
}

/** With no policy every model would pass, however wrong its answers, so then none of its cases may fail. */
function passesAlone(model: string, { evidence, subject, policy, summary, cases = [] }: Run): boolean {
  const own = cases.filter((result) => result.model === model);
  const labelsOf = (some: CaseResult[]): Labels[] => some.map(({ observations }) => observations[0]?.labels ?? {});
  const narrowed = narrowPolicy(policy, labelsOf(own), labelsOf(cases));
  // Only a baseline needs the case ids, and they are most of the work.
  const observations = (): Observation[] =>
    own.flatMap((result) => result.observations.map((one) => ({ ...one, case_id: undefined })));
  const alone: Run = {
    evidence,
    subject,
    cases: own,
    summary: own.length === cases.length ? summary : summarizeObservations(observations(), cohortFields(narrowed)),
    policy: {
      ...narrowed,
      on_missing_baseline: 'pass',
      rules: narrowed.rules.filter((rule) => leavesOf(rule.require).every((leaf) => 'bound' in leaf)),
    },
  };
  const checks = [...checkBuiltIn(alone), ...checkPolicy(alone), ...(policy.is_default ? checkFailures(alone) : [])];
  return !blocksAny(checks, policy);
}
