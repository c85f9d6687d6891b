import { groupDigits, plural } from '../../base/text/words.ts';
import { formatValue } from '../../measure/metrics/format.ts';
import { isProviderFault } from '../../measure/provider-faults.ts';
import { findScope, tidy } from '../../measure/summary/scope.ts';
import type { Summary } from '../../measure/summary/summary.ts';
import type { CaseResult } from '../../report/case-result.ts';
import type { Recommendation } from '../../report/recommendation.ts';
import type { Report } from '../../report/report.ts';
import { cheaperModel } from './cheaper-model.ts';
import { contextTrimming, outputCap } from './tokens.ts';
import type { Totals } from './workload.ts';
import {
  type Advisor,
  confidenceFrom,
  countOf,
  modelCallsOf,
  sumOf,
  totalsByModel,
  type Workload,
  workloadOf,
} from './workload.ts';

const ADVISORS: Advisor[] = [cheaperModel, fallback, contextTrimming, outputCap, caching];

const MOST_OF_A_KIND = 3;

/** Any service fails now and then. Below this share, a second model is more machinery than the failures warrant. */
const MIN_ERROR_RATE = 0.01;

/** What the run's own figures suggest, the largest saving first. None of it affects the decision. */
export function recommend(report: Report): Recommendation[] {
  const workload = workloadOf(report);
  return ADVISORS.flatMap((advise) => advise(workload).sort(bySaving).slice(0, MOST_OF_A_KIND)).sort(bySaving);
}

export function withRecommendations(report: Report): Report {
  const recommendations = recommend(report);
  return { ...report, recommendations: recommendations.length > 0 ? recommendations : undefined };
}

function bySaving(a: Recommendation, b: Recommendation): number {
  return (b.expected_savings_usd ?? 0) - (a.expected_savings_usd ?? 0);
}

/** Another model helps only where the provider failed, and a run in which nothing answered says nothing of how often. */
function fallback({ calls }: Workload): Recommendation[] {
  const models = [...totalsByModel(calls.segments)]
    .map(([model, totals]) => ({ model, faults: faultsOf(model, totals, calls), count: countOf(totals, 'error') }))
    .sort((a, b) => b.faults - a.faults);

  return models
    .filter(({ faults, count }) => faults < count && faults / count >= MIN_ERROR_RATE)
    .map(({ model, faults, count }): Recommendation => {
      const share = formatValue(faults / count, 'share');
      return {
        category: 'fallback',
        title: `Give ${model} a fallback model`,
        evidence: `At least ${groupDigits(faults)} of its ${plural(count, 'call')} (${share}) met a timeout, a rate limit or a server's error.`,
        expected_savings_usd: null,
        risk: 'low',
        confidence: confidenceFrom(faults),
      };
    });
}

/** Where errors are not counted by model, all those of other kinds may have been this model's. */
function faultsOf(model: string, totals: Totals, calls: Summary): number {
  const scope = findScope(calls, { model }) ?? findScope(calls, {});
  const faults = (scope?.error_types ?? []).reduce(
    (sum, { type, count }) => sum + (isProviderFault(type) ? count : 0),
    0,
  );
  return sumOf(totals, 'error') - ((scope?.metrics.errors ?? 0) - faults);
}

/** Rests on real repeats alone: a prompt that the same model had already answered. */
function caching({ report }: Workload): Recommendation[] {
  const repeats = [
    ...(report.trace_cards ?? []).flatMap(modelCallsOf).filter(({ answered_before }) => answered_before),
    ...repeatedCases(report.cases ?? []),
  ];
  if (repeats.length === 0) return [];
  const costs = repeats.flatMap(({ cost_usd }) => cost_usd ?? []);
  return [
    {
      category: 'caching',
      title: 'Cache the answers to repeated prompts',
      evidence: `${plural(repeats.length, 'call')} sent a prompt that the same model had already answered.`,
      expected_savings_usd: costs.length > 0 ? tidy(costs.reduce((sum, cost) => sum + cost)) : null,
      risk: 'low',
      confidence: confidenceFrom(repeats.length),
    },
  ];
}

/** One prompt on two models is a comparison, and the repeats of one case are deliberate: neither counts. */
function repeatedCases(cases: CaseResult[]): { cost_usd?: number }[] {
  const answered = new Set<string>();
  return cases.flatMap(({ model, prompt, status, observations: [call] }) => {
    if (!call || !prompt || status === 'errored' || call.input_tokens === undefined) return [];
    // The same question with another context has another size.
    const key = JSON.stringify([model, prompt, call.input_tokens]);
    if (answered.has(key)) return [call];
    answered.add(key);
    return [];
  });
}
