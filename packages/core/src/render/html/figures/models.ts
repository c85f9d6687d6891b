import { formatValue } from '../../../measure/metrics/format.ts';
import type { RankedModel } from '../../../report/model-comparison.ts';
import { cheapestOf, nameOfEntry } from '../../../report/model-comparison.ts';
import type { Report } from '../../../report/report.ts';
import { modelPoints } from './costs.ts';
/** Those that pass come first, the cheapest at the top. Those that fail follow, the best at the top. */
export function rankedModels({ comparison, segments }: Report): RankedModel[] {
  // Release 1 recorded no mean cost in the ranking.
  const costs = new Map(modelPoints(segments).map(({ model, cost }) => [model, cost]));
  const order = ({ passes, avg_cost_usd, avg_quality }: RankedModel): number =>
    passes ? (avg_cost_usd ?? Number.MAX_VALUE) : -(avg_quality ?? -1);
  return (comparison?.ranking ?? [])
    .map((one) => ({ avg_cost_usd: costs.get(one.model), ...one }))
    .sort((a, b) => Number(b.passes) - Number(a.passes) || order(a) - order(b));
}

/** The answer to "which model should we use?", where several were tried. */
export function describeChoice({ comparison, shard }: Report): string | undefined {
  if (!comparison || comparison.ranking.length < 2 || shard) return undefined;
  const cheapest = cheapestOf(comparison);
  if (!cheapest) {
    return comparison.ranking.some(({ passes }) => passes)
      ? 'No model that passes has a known price.'
      : 'No model passes by itself.';
  }
  const { avg_cost_usd } = cheapest;
  const price = typeof avg_cost_usd === 'number' ? `, at ${formatValue(avg_cost_usd, 'usd')} a call` : '';
  return `The cheapest model that passes is ${nameOfEntry(cheapest)}${price}.`;
}
