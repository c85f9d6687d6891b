import { getOrCreate } from '../base/maps.ts';
import { EMPTY_POLICY } from '../contract/policy/defaults.ts';
import type { Policy } from '../contract/policy/policy.ts';
import { cohortFields } from '../contract/policy/resolve.ts';
import { policyOf, type Terms } from '../contract/policy/terms.ts';
import type { Baseline, MissingBaseline } from '../contract/report/baseline.ts';
import type { CaseResult } from '../contract/report/case-result.ts';
import type { Check } from '../contract/report/check.ts';
import type { Report } from '../contract/report/report.ts';
import type { Shard } from '../contract/report/shard.ts';
import { findScope } from '../measure/summary/scope.ts';
import { summarizeObservations } from '../measure/summary/summarize.ts';
import type { Summary } from '../measure/summary/summary.ts';
import { caseNotices, checkEachCase, checkRun } from './checks/cases.ts';
import { compareModels } from './compare-models.ts';
import { type GateInput, gate } from './gate.ts';
import { withRecommendations } from './recommendations/recommend.ts';

/** What a run leaves behind, before it is judged. */
export interface Results extends Pick<GateInput, 'name' | 'contentMode' | 'notices' | 'provenance' | 'judge'> {
  cases: CaseResult[];
}

/** A label with more values is an id, and gets a scope for each only if the policy asks. */
const MOST_ATTRIBUTED_VALUES = 100;

/** The verdict on a whole run of a suite, whether one job ran it or several. */
export function gateRun(results: Results, terms: Terms, baseline?: Baseline | MissingBaseline): Report {
  const found = baseline && 'data' in baseline ? baseline : undefined;
  const policy = policyOf(terms, found && findScope(found.data, {}));
  const compared = terms.filtered && found ? narrowBaseline(found, results.cases, policy) : baseline;
  const report = gateCases(results, policy, checkRun(results.cases, policy), compared);
  return withRecommendations({ ...report, comparison: compareModels(report, results.cases) });
}

/** A part of the cases says nothing of a mean or a percentile, so the policy waits for the merge. */
export function gateShard(results: Results, shard: Shard): Report {
  const pending: Check = {
    labels: {},
    metric: 'shard',
    kind: 'rule',
    status: 'inconclusive',
    actual: null,
    message: `This is shard ${shard.index} of ${shard.count}. The verdict on the suite comes from merging them all.`,
  };
  const summary = summarizeCases(results.cases, EMPTY_POLICY);
  const checks = [...checkEachCase(results.cases), pending];
  return { ...gate({ ...results, subject: 'eval', summary, policy: EMPTY_POLICY, checks }), shard };
}

export function gateCases(
  { notices = [], ...results }: Results,
  policy: Policy,
  checks: Check[],
  baseline: Baseline | MissingBaseline | undefined,
): Report {
  const summary = summarizeCases(results.cases, policy);
  const allNotices = [...notices, ...caseNotices(results.cases)];
  return gate({ ...results, subject: 'eval', summary, policy, checks, baseline, notices: allNotices });
}

/** What a filter left out would otherwise read as a change: in the means, in the cases and in the policy. */
export function narrowBaseline(baseline: Baseline, now: CaseResult[], policy: Policy): Baseline {
  const { cases: before, subject, judge } = baseline.data;
  const [ids, models] = [new Set(now.map(({ id }) => id)), new Set(now.map(({ model }) => model))];
  const asked = before?.filter(({ id }) => ids.has(id)) ?? [];
  const alike = asked.filter(({ model }) => models.has(model));
  const cases = alike.length > 0 ? alike : asked;
  return cases.length === 0
    ? baseline
    : { ...baseline, data: { ...summarizeCases(cases, policy), cases, subject, judge } };
}

/** With a scope for each model and each value of a label, which is what attributes cost, latency and quality. */
function summarizeCases(cases: CaseResult[], policy: Policy): Summary {
  const observations = cases.flatMap((result) => result.observations);
  const values = new Map<string, Set<string>>();
  for (const { labels } of observations) {
    for (const [field, value] of Object.entries(labels)) getOrCreate(values, field, () => new Set()).add(value);
  }
  const attributed = [...values].flatMap(([field, { size }]) => (size <= MOST_ATTRIBUTED_VALUES ? field : []));
  const fields = new Set(['model', ...cohortFields(policy), ...attributed.sort()]);
  fields.delete('route');
  return summarizeObservations(observations, [...fields]);
}
