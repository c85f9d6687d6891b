import { getOrCreate } from '../base/maps.ts';
import { metricOf } from '../measure/metrics/metrics.ts';
import type { Observation } from '../measure/observation.ts';
import { findScope } from '../measure/summary/scope.ts';
import { summarizeObservations } from '../measure/summary/summarize.ts';
import type { Summary } from '../measure/summary/summary.ts';
import type { Policy } from '../policy/policy.ts';
import { cohortFields } from '../policy/resolve.ts';
import type { Baseline } from '../report/baseline.ts';
import type { CaseResult } from '../report/case-result.ts';
import { isCounted, markQuarantined } from './exceptions/quarantine.ts';

/** A label with more values is an id, and gets a scope for each only if the policy asks. */
const MOST_ATTRIBUTED_VALUES = 100;

/** By the first observation. Reruns add none, so one summary serves each of their rounds, and then the report. */
const summaries = new WeakMap<Observation, { observations: Observation[]; cohorts: string[]; summary: Summary }>();

export function summarizeCaseResults(cases: CaseResult[], policy: Policy): Summary {
  const [observations, cohorts] = [cases.flatMap((result) => result.observations), cohortFields(policy)];
  const [first] = observations;
  const known = first && summaries.get(first);
  if (known && areSame(known.observations, observations) && areSame(known.cohorts, cohorts)) return known.summary;
  const summary = summarizeByLabel(observations, cohorts);
  if (first) summaries.set(first, { observations, cohorts, summary });
  return summary;
}

function areSame<T>(one: T[], other: T[]): boolean {
  return one.length === other.length && one.every((item, at) => item === other[at]);
}

/** With a scope for each model and each value of a label, which is what attributes cost, latency and quality. */
function summarizeByLabel(observations: Observation[], cohorts: string[]): Summary {
  const values = new Map<string, Set<string>>();
  for (const { labels } of observations) {
    for (const [field, value] of Object.entries(labels)) getOrCreate(values, field, () => new Set()).add(value);
  }
  const attributed = [...values].flatMap(([field, { size }]) => (size <= MOST_ATTRIBUTED_VALUES ? field : []));
  const fields = new Set(['model', ...cohorts, ...attributed.sort()]);
  fields.delete('route');
  return summarizeObservations(observations, [...fields]);
}

/** What a filter left out would otherwise read as a change: in the means, in the cases and in the policy. */
export function narrowBaseline(baseline: Baseline, now: CaseResult[], policy: Policy): Baseline {
  const { cases: before, subject, judge } = baseline.data;
  const [ids, models] = [new Set(now.map(({ id }) => id)), new Set(now.map(({ model }) => model))];
  const asked = before?.filter(({ id }) => ids.has(id)) ?? [];
  const alike = asked.filter(({ model }) => models.has(model));
  const cases = alike.length > 0 ? alike : asked;
  if (!before) return baseline;
  return { ...baseline, data: { ...summarizeCaseResults(cases, policy), cases, subject, judge } };
}

/** The baseline without the cases that are quarantined now, and with those that no longer are. */
export function underQuarantine(baseline: Baseline, policy: Policy): Baseline {
  const { data } = baseline;
  if (!data.cases) return baseline;
  const marked = markQuarantined(data.cases, policy);
  const cases = marked.filter(isCounted);
  if (marked.every((result, at) => isCounted(result) === (data.cases?.[at]?.quarantined === undefined)))
    return { ...baseline, data: { ...data, cases } };

  const summary = summarizeCaseResults(cases, policy);
  // The history of latency still says how much the provider drifts. That of other metrics was over other cases.
  const scopes = summary.scopes.map((scope) => {
    const history = Object.entries(findScope(data, scope.labels)?.history ?? {});
    return { ...scope, history: Object.fromEntries(history.filter(([name]) => metricOf(name).unit === 'ms')) };
  });
  return { ...baseline, data: { ...data, ...summary, scopes, cases } };
}
