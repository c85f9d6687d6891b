import type { Recommendation } from '../../report/recommendation.ts';
import type { Report } from '../../report/report.ts';
import { caching } from './caching.ts';
import { cheaperModel } from './cheaper-model.ts';
import { fallback } from './fallback.ts';
import { contextTrimming, outputCap } from './tokens.ts';
import { type Advisor, workloadOf } from './workload.ts';

const ADVISORS: Advisor[] = [cheaperModel, fallback, contextTrimming, outputCap, caching];

const MOST_OF_A_KIND = 3;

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
