// What the run cost, and what the change does to the monthly bill.

import { groupDigits, listSome, plural } from '../../base/text/words.ts';
import { formatValue } from '../../measure/metrics/format.ts';
import { findScope } from '../../measure/summary/scope.ts';
import { type Forecast, NO_ROUTE, type RouteForecast } from '../../report/forecast.ts';
import type { Report } from '../../report/report.ts';
import type { Settling } from '../../report/settling.ts';
import { numeric, type Table, text } from './blocks.ts';

/** Whole dollars where cents would claim a precision that a forecast lacks. */
export function dollars(usd: number): string {
  return formatValue(Math.abs(usd) >= 10 ? Math.round(usd) : Number(usd.toPrecision(2)), 'usd');
}

function signed(usd: number): string {
  return `${usd < 0 ? '' : '+'}${dollars(usd)}`;
}

export function forecastLines({ forecast, baseline }: Report): string[] {
  if (!forecast) return [];
  const { monthly_usd, monthly_change_usd: change, interval, uncovered_routes: uncovered, routes } = forecast;
  const today = `Production spends about ${dollars(monthly_usd)} a month`;
  const unknown = baseline
    ? "No route's cost could be compared with the baseline"
    : 'Without a baseline, no change can be forecast';
  const spendsOf = (some: RouteForecast[]): string =>
    listSome(some.map(({ route = NO_ROUTE, monthly_usd }) => `${route} (${dollars(monthly_usd)} a month)`));
  const isUncovered = ({ route = NO_ROUTE }: RouteForecast): boolean => uncovered.includes(route);
  const uncompared = routes.filter(
    (one) => change !== null && one.monthly_change_usd === undefined && !isUncovered(one),
  );
  const unlike = routes.flatMap(({ route = 'the suite', unlike }) =>
    unlike
      ? `${route} (${groupDigits(unlike.cases)} input tokens a case, ${groupDigits(unlike.traffic)} in production)`
      : [],
  );
  return [
    change === null ? `${today}. ${unknown}.` : `This change ${describeChange(change, interval)}. ${today} now.`,
    ...(uncovered.length > 0 ? [`Not covered by any case with a cost: ${spendsOf(routes.filter(isUncovered))}.`] : []),
    ...(uncompared.length > 0 ? [`No cost in the baseline to compare with: ${spendsOf(uncompared)}.`] : []),
    ...(unlike.length > 0
      ? [`These cases are unlike their traffic in size, so the real change may differ: ${listSome(unlike)}.`]
      : []),
  ];
}

function describeChange(usd: number, interval: Forecast['interval']): string {
  if (usd === 0) return 'leaves the monthly cost as it is';
  if (usd > 0)
    return `costs about ${signed(usd)} a month${interval ? ` (${signed(interval.low)} to ${signed(interval.high)})` : ''}`;
  const saving = `saves about ${dollars(-usd)} a month`;
  if (!interval) return saving;
  const [least, most] = [dollars(Math.abs(interval.high)), dollars(-interval.low)];
  return `${saving} (${interval.high > 0 ? `it may save ${most}, or cost ${least} more` : `${least} to ${most}`})`;
}

export function forecastTable({ forecast }: Report): Table {
  const lackOf = (route: string): string =>
    forecast?.uncovered_routes.includes(route) ? 'not covered' : 'no baseline';
  return {
    columns: [text('Route'), numeric('Monthly cost'), numeric('Change')],
    rows: (forecast?.routes ?? []).map(({ route = NO_ROUTE, monthly_usd, monthly_change_usd: change }) => ({
      cells: [route, dollars(monthly_usd), change === undefined ? lackOf(route) : signed(change)],
    })),
  };
}

/** What the run cost, where that is not plain from the tables. */
export function spendLines(report: Report): string[] {
  const { estimated_costs, judge, simulator, earlier_turns, reruns } = report;
  const priced = findScope(report, {})?.measures.cost_usd?.count ?? 0;
  const apart = (what: string, spend?: Pick<Settling, 'calls' | 'cost_usd'>): string[] =>
    spend?.calls
      ? [
          `${what} took ${plural(spend.calls, 'call')} and ${spend.cost_usd === null ? 'an unknown amount' : formatValue(spend.cost_usd, 'usd')}, which the figures above leave out.`,
        ]
      : [];
  return [
    ...(estimated_costs
      ? [`The cost is an estimate for ${formatValue(estimated_costs, 'count')} of ${plural(priced, 'priced call')}.`]
      : []),
    ...apart('Judging', judge),
    ...apart('Playing the user', simulator),
    ...apart('Earlier turns of conversations', earlier_turns),
    ...apart('Reruns', reruns),
  ];
}
