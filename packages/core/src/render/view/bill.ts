import { groupDigits, listSome } from '../../base/text/words.ts';
import { formatDifference, formatRatio, formatValue } from '../../measure/metrics/format.ts';
import { nameOfEntry } from '../../report/model-comparison.ts';
import type { Report } from '../../report/report.ts';
import type { Table } from './tables.ts';
import { numeric, text } from './tables.ts';

// What a change does to the monthly bill, and where a cheaper model would do.

/** Whole dollars where cents would claim a precision that a forecast lacks. */
export function dollars(usd: number): string {
  return formatValue(Math.abs(usd) >= 10 ? Math.round(usd) : Number(usd.toPrecision(2)), 'usd');
}

export function signed(usd: number): string {
  return `${usd < 0 ? '' : '+'}${dollars(usd)}`;
}

export function forecastLines({ forecast, baseline }: Report): string[] {
  if (!forecast) return [];
  const { monthly_usd, monthly_change_usd: change, interval, uncovered_routes: uncovered, routes } = forecast;
  const today = `Production spends about ${dollars(monthly_usd)} a month`;
  const range = interval && change !== 0 ? ` (${signed(interval.low)} to ${signed(interval.high)})` : '';
  const unknown = baseline
    ? "No route's cost could be compared with the baseline"
    : 'Without a baseline, no change can be forecast';
  const spendOf = (name: string): number =>
    routes.find(({ route }) => route === name)?.monthly_usd ?? routes.find(({ route }) => !route)?.monthly_usd ?? 0;
  const unlike = routes.flatMap(({ route = 'the suite', unlike }) =>
    unlike
      ? `${route} (${groupDigits(unlike.cases)} input tokens a case, ${groupDigits(unlike.traffic)} in production)`
      : [],
  );
  return [
    change === null
      ? `${today}. ${unknown}.`
      : `This change costs about ${signed(change)} a month${range}. ${today} now.`,
    ...(uncovered.length > 0
      ? [
          `Not covered by any case with a cost: ${listSome(uncovered.map((name) => `${name} (${dollars(spendOf(name))} a month)`))}.`,
        ]
      : []),
    ...(unlike.length > 0
      ? [`These cases are unlike their traffic in size, so the real change may differ: ${listSome(unlike)}.`]
      : []),
  ];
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
