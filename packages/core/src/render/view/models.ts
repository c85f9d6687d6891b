import { groupDigits } from '../../base/text/words.ts';
import { formatDifference, formatRatio, formatValue } from '../../measure/metrics/format.ts';
import { cheapestOf, nameOfEntry } from '../../report/model-comparison.ts';
import type { Report } from '../../report/report.ts';
import { dollars } from './bill.ts';
import { numeric, type Table, text } from './blocks.ts';

/** The answer to "which model should we use?", where several were tried. */
export function describeChoice({ comparison, shard }: Report): string[] {
  if (!comparison || comparison.ranking.length < 2 || shard) return [];
  const cheapest = cheapestOf(comparison);
  if (!cheapest) return comparison.ranking.some(({ passes }) => passes) ? [] : ['No model passes by itself.'];
  const { avg_cost_usd } = cheapest;
  const price = typeof avg_cost_usd === 'number' ? `, at ${formatValue(avg_cost_usd, 'usd')} a call` : '';
  return [`The cheapest model that passes on the whole suite is ${nameOfEntry(cheapest)}${price}.`];
}

export function modelTable({ comparison }: Report): Table | undefined {
  if (!comparison || comparison.ranking.length < 2) return undefined;
  return {
    columns: [
      text('Model'),
      ...['Quality', 'Mean latency', 'Mean cost', 'Total cost', 'Efficiency'].map(numeric),
      text('Policy'),
    ],
    rows: comparison.ranking.map((ranked) => ({
      cells: [
        nameOfEntry(ranked),
        formatValue(ranked.avg_quality, 'score'),
        formatValue(ranked.avg_latency_ms, 'ms'),
        formatValue(ranked.avg_cost_usd, 'usd'),
        formatValue(ranked.total_cost_usd, 'usd'),
        formatValue(ranked.efficiency, 'score'),
        ranked === cheapestOf(comparison) ? 'cheapest that passes' : ranked.passes ? 'passes' : 'fails',
      ],
    })),
  };
}

export function routeChoiceTable({ comparison, policy }: Report): Table | undefined {
  const choices = comparison?.by_route;
  if (!choices) return undefined;
  const hasSaving = choices.some(({ monthly_saving_usd }) => monthly_saving_usd !== undefined);
  const score = (change: number): string => formatDifference(change, 'score');
  return {
    columns: [
      ...['Route', 'Cheapest that is no worse', 'In place of'].map(text),
      ...[`Quality (${formatValue(policy.confidence, 'share')} interval)`, 'Cases', 'Cost'].map(numeric),
      ...(hasSaving ? [numeric('Monthly saving')] : []),
    ],
    rows: choices.map(({ route = 'all cases', interval, monthly_saving_usd: saving, ...choice }) => ({
      cells: [
        route,
        nameOfEntry(choice),
        nameOfEntry(choice.instead_of),
        `${score(choice.quality_change)}${interval ? ` (${score(interval.low)} to ${score(interval.high)})` : ''}`,
        groupDigits(choice.cases),
        formatRatio(choice.cost_ratio - 1),
        ...(hasSaving ? [saving === undefined ? '–' : dollars(saving)] : []),
      ],
    })),
  };
}
