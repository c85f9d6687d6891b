import { groupBy } from '../../base/maps.ts';
import { comparePairedMeans, momentsOf } from '../../measure/statistics/means.ts';
import { comparePairedRates } from '../../measure/statistics/rates.ts';
import { tidy } from '../../measure/summary/scope.ts';
import type { CaseResult } from '../../report/case-result.ts';
import { nameOfEntry, type RouteChoice } from '../../report/model-comparison.ts';
import type { Run } from '../run.ts';
import { alphaOf, roundStatistic } from '../significance.ts';
import { cents } from './forecast.ts';
import { labelsInEval, type RouteSpend } from './spend.ts';

/** The fall in the mean score that still counts as no worse, as in the default policy. */
const NO_WORSE = 0.02;

/** One model with one variant, on one route. */
interface Entry {
  model: string;
  variant?: string;
  results: CaseResult[];
  /** By case id. */
  scores: Map<string, number>;
  score: number;
  /** Per answer, since a call that failed costs little. */
  cost: number;
}

/** For each route, the cheapest entry that is no worse than the one in use, or than the best. */
export function routeChoices(
  run: Run,
  spends: RouteSpend[],
  passes: (results: CaseResult[]) => boolean,
): RouteChoice[] {
  const routes = groupBy(run.cases ?? [], ({ observations }) => observations[0]?.labels.route);
  const choices = [...routes].flatMap(([route, results]): RouteChoice[] => {
    const entries = [...groupBy(results, nameOfEntry).values()].flatMap((own) => entryOf(own) ?? []);
    const spend = spends.find((one) => (labelsInEval(one, spends, run.summary) ?? { route: null }).route === route);
    const inUse = entries.filter(
      ({ model, results }) => spend?.model && [model, results[0]?.served_by].includes(spend.model),
    );
    const [reference] = (inUse.length > 0 ? inUse : entries).toSorted((a, b) => b.score - a.score || b.cost - a.cost);
    if (!reference) return [];

    const [choice] = entries
      .filter(({ cost, score }) => cost < reference.cost && score > 0)
      .map((entry) => ({ entry, differences: differencesOf(entry, reference) }))
      .filter(
        ({ differences }) => differences.length === reference.scores.size && momentsOf(differences).mean >= -NO_WORSE,
      )
      .filter(({ entry }) => passes(entry.results) || (!passes(reference.results) && entry.score >= reference.score))
      .sort((a, b) => a.entry.cost - b.entry.cost);
    if (!choice) return [];

    const { entry, differences } = choice;
    const ratio = entry.cost / reference.cost;
    return [
      {
        route,
        model: entry.model,
        variant: entry.variant,
        instead_of: { model: reference.model, variant: reference.variant },
        cases: differences.length,
        quality_change: roundStatistic(momentsOf(differences).mean),
        interval: intervalOf(differences, alphaOf(run.policy)),
        cost_ratio: roundStatistic(ratio),
        monthly_saving_usd: spend && cents(spend.monthly * (1 - ratio)),
      },
    ];
  });
  return choices.sort(
    (a, b) => (b.monthly_saving_usd ?? 0) - (a.monthly_saving_usd ?? 0) || a.cost_ratio - b.cost_ratio,
  );
}

/** `undefined` unless every answer has a cost, and some case a score. */
function entryOf(results: CaseResult[]): Entry | undefined {
  const [{ model = '', variant } = {}] = results;
  const answers = results.flatMap(({ observations }) => observations.filter(({ status }) => status !== 'error'));
  const costs = answers.flatMap(({ cost_usd }) => cost_usd ?? []);
  const scores = new Map(
    results.flatMap(({ id, status, quality, unmet }): [string, number][] => {
      const score = status === 'errored' || unmet ? 0 : status === 'unscored' ? undefined : quality;
      return score === undefined ? [] : [[id, score]];
    }),
  );
  if (costs.length === 0 || costs.length < answers.length || scores.size === 0) return undefined;
  return {
    model,
    variant,
    results,
    scores,
    score: tidy(momentsOf([...scores.values()]).mean),
    cost: tidy(momentsOf(costs).mean),
  };
}

function differencesOf(entry: Entry, reference: Entry): number[] {
  return [...reference.scores].flatMap(([id, was]) => {
    const now = entry.scores.get(id);
    return now === undefined ? [] : now - was;
  });
}

function intervalOf(differences: number[], alpha: number): RouteChoice['interval'] {
  if (differences.length < 2) return undefined;
  const { interval } = differences.every(Number.isInteger)
    ? comparePairedRates(differences, alpha)
    : comparePairedMeans(differences, 1, alpha);
  return interval && { low: roundStatistic(interval.low), high: roundStatistic(interval.high) };
}
