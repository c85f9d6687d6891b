import { GateError } from '../../base/errors.ts';
import { groupBy } from '../../base/maps.ts';
import { groupDigits, plural } from '../../base/text/words.ts';
import type { Labels } from '../../measure/observation.ts';
import { findScope } from '../../measure/summary/scope.ts';
import type { Segment, Summary } from '../../measure/summary/summary.ts';
import type { Traffic } from '../../report/forecast.ts';
import type { Notice } from '../../report/report.ts';
import { describeDuration, durationOf } from '../../report/selection.ts';

const MONTH_MS = 30 * 86_400_000;
const HOUR_MS = 3_600_000;

/** What one route costs in production. */
export interface RouteSpend {
  /** Absent for the calls that have none. */
  route?: string;
  monthly: number;
  inputTokens?: number;
  /** The model that most of the money goes to. */
  model?: string;
}

/** The most expensive route comes first. Throws for traffic that cannot be scaled to a month. */
export function monthlySpend({ name: file, segments, selection }: Traffic): RouteSpend[] {
  const duration = durationOf(selection);
  if (duration === undefined) {
    const remedy = 'Give telemetry with timestamps, or a report that this version of llm-gate made of it.';
    throw new GateError(`the traffic has no timestamps, so it cannot be scaled to a month. ${remedy}`, { file });
  }
  if (duration < HOUR_MS) {
    const remedy = 'Give at least an hour of it, and better a week.';
    throw new GateError(
      `the traffic covers only ${describeDuration(duration)}, too little to scale to a month. ${remedy}`,
      { file },
    );
  }
  if (!segments.some(({ measures }) => measures.cost_usd))
    throw new GateError('no call in the traffic has a cost. Record cost_usd, or the model and its tokens.', { file });

  const routes = groupBy(segments, ({ labels }) => labels.route);
  const costOf = ({ measures }: Segment): number => measures.cost_usd?.sum ?? 0;
  return [...routes]
    .map(([route, own]): RouteSpend => {
      const tokens = own.flatMap(({ measures }) => measures.input_tokens ?? []);
      const count = tokens.reduce((total, part) => total + part.count, 0);
      return {
        route,
        monthly: (own.reduce((total, segment) => total + costOf(segment), 0) * MONTH_MS) / duration,
        inputTokens: count > 0 ? tokens.reduce((total, { sum }) => total + sum, 0) / count : undefined,
        model: own.toSorted((a, b) => costOf(b) - costOf(a))[0]?.labels.model,
      };
    })
    .sort((a, b) => b.monthly - a.monthly);
}

/** Cases with no routes stand for the traffic only if that has no more than one. */
export function labelsInEval({ route }: RouteSpend, all: RouteSpend[], { scopes }: Summary): Labels | undefined {
  const hasRoutes = scopes.some(({ labels }) => labels.route !== undefined);
  if (all.length === 1 && (route === undefined || !hasRoutes)) return {};
  return route === undefined ? undefined : { route };
}

/** The bill is then higher than stated, by an unknown amount. */
export function unpricedNotices(traffic: Traffic): Notice[] {
  const { metrics, measures } = findScope(traffic, {}) ?? {};
  const [priced, answered] = [measures?.cost_usd?.count ?? 0, (metrics?.requests ?? 0) - (metrics?.errors ?? 0)];
  if (priced >= 0.99 * answered) return [];
  const message = `Only ${groupDigits(priced)} of ${plural(answered, 'call')} in ${traffic.name} have a cost, so the monthly figures are too low. Record cost_usd for all of them.`;
  return [{ level: 'warning', message }];
}
