import { getOrCreate } from '../../base/maps.ts';
import { plural } from '../../base/text/words.ts';
import { formatValue } from '../../measure/metrics/format.ts';
import { tidy } from '../../measure/summary/scope.ts';
import type { Segment } from '../../measure/summary/summary.ts';
import type { Recommendation } from '../../report/recommendation.ts';
import { type Advisor, confidenceFrom, countOf, meanOf, sumOf, type Totals, totalsByModel } from './workload.ts';

const QUALITY_MARGIN = 0.05;
const ERROR_MARGIN = 0.01;

interface Contender {
  model: string;
  quality: number;
  scored: number;
  errorRate: number;
  answers: number;
  /** Per answer: failed calls cost little, and must not make a model look cheap. */
  cost: number;
}

/** An eval puts the same cases to every model. In traffic, only models that serve the same route can be compared. */
export const cheaperModel: Advisor = ({ report, calls }) => {
  const groups = new Map<string | undefined, Segment[]>();
  for (const segment of calls.segments) {
    getOrCreate(groups, report.subject === 'eval' ? undefined : segment.labels.route, () => []).push(segment);
  }
  const failing = new Set(report.comparison?.ranking.filter(({ passes }) => !passes).map(({ model }) => model));

  return [...groups].flatMap(([route, segments]): Recommendation[] => {
    const contenders = [...totalsByModel(segments)].flatMap(([model, totals]) => contenderOf(model, totals) ?? []);
    const [best] = contenders.sort((a, b) => b.quality - a.quality || b.cost - a.cost);
    if (!best) return [];
    const [cheap] = contenders
      .filter((other) => isSubstitute(other, best) && !failing.has(other.model))
      .sort((a, b) => a.cost - b.cost);
    if (!cheap) return [];

    const scored = Math.min(best.scored, cheap.scored);
    const confidence = confidenceFrom(scored);
    return [
      {
        category: 'cheaper-model',
        title: `Use ${cheap.model} in place of ${best.model}${route === undefined ? '' : ` on ${route}`}`,
        evidence: `${describe(cheap)}; ${describe(best)}. Each has at least ${plural(scored, 'scored answer')}.`,
        expected_savings_usd: tidy((best.cost - cheap.cost) * best.answers),
        risk: cheap.quality < best.quality ? 'medium' : 'low',
        // In traffic the two models did not get the same requests.
        confidence: confidence === 'high' && report.subject !== 'eval' ? 'medium' : confidence,
      },
    ];
  });
};

function contenderOf(model: string, totals: Totals): Contender | undefined {
  const quality = meanOf(totals, 'quality');
  const answers = totals.requests - sumOf(totals, 'error');
  const priced = Math.min(answers, countOf(totals, 'cost_usd'));
  if (quality === undefined || priced === 0) return undefined;
  const cost = sumOf(totals, 'cost_usd') / priced;
  return { model, quality, scored: countOf(totals, 'quality'), errorRate: meanOf(totals, 'error') ?? 0, answers, cost };
}

function isSubstitute(other: Contender, best: Contender): boolean {
  return (
    tidy(other.cost) < tidy(best.cost) &&
    other.quality > 0 &&
    tidy(other.quality + QUALITY_MARGIN) >= tidy(best.quality) &&
    other.errorRate <= tidy(best.errorRate + ERROR_MARGIN)
  );
}

function describe({ model, quality, cost }: Contender): string {
  return `${model} scored ${formatValue(quality, 'score')} at ${formatValue(cost, 'usd')} an answer`;
}
