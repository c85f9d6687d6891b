// What a reader should know of a run, apart from its checks and its baseline.

import { groupBy } from '../base/maps.ts';
import { listSome, plural } from '../base/text/words.ts';
import { formatValue } from '../measure/metrics/format.ts';
import { metricOf } from '../measure/metrics/metrics.ts';
import { findScope, samplesOf } from '../measure/summary/scope.ts';
import type { Summary } from '../measure/summary/summary.ts';
import type { Policy } from '../policy/policy.ts';
import type { CaseResult } from '../report/case-result.ts';
import { isReplayed } from '../report/case-result.ts';
import type { Evidence, SourceSection } from '../report/evidence.ts';
import type { Notice } from '../report/report.ts';
import { isAnswer } from '../trace/step.ts';

/** Says which default limits applied, and which the data could not answer. */
export function defaultPolicyNotices({ is_default, global }: Policy, summary: Summary): Notice[] {
  const all = findScope(summary, {});
  if (!is_default || !all || !global.min_sample_size) return [];
  const limits = global.limits.map(({ metric, value }) => ({ ...metricOf(metric), value }));
  const stated = limits.map(({ label, value, unit }) => `${label} at most ${formatValue(value, unit)}`);
  const skipped = limits.filter((metric) => samplesOf(all, metric) === 0).map(({ label }) => label);
  const defaults = listSome([...stated, `at least ${global.min_sample_size.value} samples`], 9);
  const notices: Notice[] = [
    { level: 'info', message: `No policy was given, so the default limits apply: ${defaults}.` },
  ];
  if (skipped.length > 0) {
    const level = skipped.length === limits.length ? 'warning' : 'info';
    notices.push({ level, message: `Skipped, since no record has the value: ${listSome(skipped)}.` });
  }
  return notices;
}

export function caseNotices(cases: CaseResult[]): Notice[] {
  const replayed = cases.reduce((sum, result) => sum + (isReplayed(result) ? 0 : (result.replayed ?? 0)), 0);
  const estimated = cases.filter((one) => one.tokens_estimated && one.observations[0]?.labels.provider !== 'mock');
  const notices: Notice[] = [];
  if (replayed > 0)
    notices.push({ level: 'info', message: `${plural(replayed, 'answer')} came from the response cache.` });
  if (estimated.length > 0) {
    const models = listSome([...new Set(estimated.map(({ model }) => model))]);
    notices.push({
      level: 'info',
      message: `No usage was reported by ${models}, so the tokens of ${plural(estimated.length, 'result')} are estimates.`,
    });
  }
  return [...notices, ...unseenNotices(cases)];
}

const HOW_TO_SEE: Record<string, string> = {
  python:
    'Its calls are seen if it makes them in its own process with httpx, aiohttp, requests or boto3, unless observe is false. Otherwise',
  module: 'Its calls are seen if it makes them in its own process with fetch, unless observe is false. Otherwise',
  command: 'Set otlp: true if it sends OpenTelemetry spans, or',
  http: 'Set otlp: { port: 4318 } if it sends OpenTelemetry spans, or',
};

const countCases = (results: CaseResult[]): string => plural(new Set(results.map(({ id }) => id)).size, 'case');

/** For the applications whose cost is unknown since their calls to models were not seen. */
function unseenNotices(cases: CaseResult[]): Notice[] {
  return [...groupBy(cases, ({ model }) => model)].flatMap(([model, results]): Notice[] => {
    const unknown = results.filter(({ status, cost_usd }) => status !== 'errored' && cost_usd === undefined);
    const partly = unknown.filter(({ unseen }) => unseen);
    if (partly[0]) {
      const message = `The cost of ${model} is unknown in ${countCases(partly)}, because ${partly[0].unseen}.`;
      return [{ level: 'warning', message }];
    }
    const how = HOW_TO_SEE[results[0]?.observations[0]?.labels.provider ?? ''];
    const dark = unknown.filter(
      ({ steps, served_by, tokens_estimated }) => tokens_estimated && !served_by && !steps?.some(isAnswer),
    );
    if (!how || dark.length === 0) return [];
    const share = dark.length < results.length ? ` in ${countCases(dark)}` : '';
    const message = `No call to a model was seen inside ${model}${share}, so its cost is unknown. ${how} return cost_usd and tool_calls with the answer.`;
    return [{ level: 'info', message }];
  });
}

const WHY_UNUSED: Record<SourceSection, Partial<Record<Evidence['origin'], string>>> = {
  scoring: {
    suite: "A suite's answers are scored by its own evaluators",
  },
  fields: { tasks: 'Tasks are read in their own formats' },
};

/**
 * Says which sections of the policy the source did not apply. One policy may serve telemetry and a suite alike, and
 * the suite then has checks of its own.
 */
export function reviewUnapplied({ origin, applied = [] }: Evidence, policy: Policy | undefined): Notice[] {
  const unapplied = (['scoring', 'fields'] as const).filter(
    (section) => policy?.[section] && !applied.includes(section),
  );
  return unapplied.map((section): Notice => {
    const message = `${WHY_UNUSED[section][origin] ?? 'No telemetry was read'}, so the policy's ${section} section was not used.`;
    const scoring = section === 'scoring' ? policy?.scoring : undefined;
    return { level: origin === 'tasks' ? 'warning' : 'info', message, source: scoring?.source };
  });
}

export function cutTextNotices(cases: CaseResult[] = []): Notice[] {
  const ids = [...new Set(cases.filter(({ cut }) => cut).map(({ id }) => id))];
  const message = `The report keeps only the start of the longest texts in ${plural(ids.length, 'case')}: ${listSome(ids)}. They were scored whole.`;
  return ids.length > 0 ? [{ level: 'info', message }] : [];
}

/** A misspelt field would otherwise leave every request counted as independent, and nobody the wiser. */
export function clusterNotices({ cluster_by: field, file }: Policy, summary: Summary): Notice[] {
  const measures = Object.values(findScope(summary, {})?.measures ?? {});
  if (field === undefined || measures.length === 0 || measures.some(({ clusters }) => clusters)) return [];
  const fact = summary.clustered ? 'which has one value nearly throughout' : 'which no record has';
  const message = `cluster_by names "${field}", ${fact}, so it cannot tell units apart. Record it, or name another field.`;
  return [{ level: 'warning', message, source: file === undefined ? undefined : { file } }];
}
