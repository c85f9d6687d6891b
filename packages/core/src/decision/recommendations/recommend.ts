import { groupDigits, plural } from '../../base/text/words.ts';
import { formatValue } from '../../measure/metrics/format.ts';
import { tidy } from '../../measure/summary/scope.ts';
import type { CaseResult } from '../../report/case-result.ts';
import type { Recommendation } from '../../report/recommendation.ts';
import type { Report } from '../../report/report.ts';
import { cheaperModel } from './cheaper-model.ts';
import { contextTrimming, outputCap } from './tokens.ts';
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

function fallback({ calls }: Workload): Recommendation[] {
  const models = [...totalsByModel(calls.segments)]
    .map(([model, totals]) => ({ model, errors: sumOf(totals, 'error'), count: countOf(totals, 'error') }))
    .filter(({ count }) => count > 0)
    .sort((a, b) => b.errors - a.errors);

  return models
    .filter(({ errors, count }) => errors / count >= MIN_ERROR_RATE)
    .map(({ model, errors, count }): Recommendation => {
      const share = formatValue(errors / count, 'share');
      return {
        category: 'fallback',
        title: `Give ${model} a fallback model`,
        evidence: `${groupDigits(errors)} of its ${plural(count, 'call')} failed (${share}).`,
        expected_savings_usd: null,
        risk: 'low',
        confidence: errors >= 20 ? 'high' : errors >= 5 ? 'medium' : 'low',
      };
    });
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
