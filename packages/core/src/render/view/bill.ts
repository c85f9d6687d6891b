// What the run cost, and what the change does to the monthly bill.
import { groupDigits, listSome, plural } from '../../base/text/words.ts';
import { formatValue } from '../../measure/metrics/format.ts';
import { findScope } from '../../measure/summary/scope.ts';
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

export function forecastTable({ forecast }: Report): Table {
  return {
    columns: [text('Route'), numeric('Monthly cost'), numeric('Change')],
    rows: (forecast?.routes ?? []).map(({ route = '(no route)', monthly_usd, monthly_change_usd: change }) => ({
      cells: [route, dollars(monthly_usd), change === undefined ? 'not covered' : signed(change)],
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
