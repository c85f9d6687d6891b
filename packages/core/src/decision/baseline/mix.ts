import { formatPair } from '../../measure/metrics/format.ts';
import { chiSquareAbove } from '../../measure/statistics/distributions.ts';
import { requestsOf } from '../../measure/summary/scope.ts';
import type { Distribution, Scope } from '../../measure/summary/summary.ts';
import { type Weighted, weigh } from '../../measure/summary/weigh.ts';

/** A route with fewer calls in the baseline cannot stand for many, and keeps its own weight, as a new route does. */
const FEWEST_TO_WEIGH = 5;
const BY_CHANCE = 0.05;

/** How the routes that both sides have share their traffic now. */
export interface Mix {
  /** Each of the baseline's routes, and how much more it counts now. */
  routes: { scope: Scope; weight: number }[];
  /** "/chat went from 20% to 35% of the requests" */
  text: string;
}

/** `undefined` unless the shares differ by more than chance (Pearson's χ²). */
export function mixOf(before: Scope[], after: Scope[]): Mix | undefined {
  const now = new Map(after.map((scope) => [scope.labels.route, requestsOf(scope)]));
  const shared = before.flatMap((scope) => {
    const [from, to] = [requestsOf(scope), now.get(scope.labels.route)];
    return scope.labels.route !== undefined && to && from >= FEWEST_TO_WEIGH ? { scope, from, to } : [];
  });
  const [was, is] = [shared.reduce((sum, { from }) => sum + from, 0), shared.reduce((sum, { to }) => sum + to, 0)];
  const distance = shared.reduce(
    (sum, { from, to }) => sum + (was * is * (from / was - to / is) ** 2) / (from + to),
    0,
  );
  const [grown] = shared.toSorted((a, b) => b.to / is - b.from / was - (a.to / is - a.from / was));
  if (!grown || shared.length < 2 || distance <= chiSquareAbove(BY_CHANCE, shared.length - 1)) return undefined;
  const [from, to] = formatPair(grown.from / was, grown.to / is, 'share');
  return {
    routes: shared.map((route) => ({ scope: route.scope, weight: route.to / is / (route.from / was) })),
    text: `${grown.scope.labels.route} went from ${from} to ${to} of the requests`,
  };
}

/** The baseline's values as if its routes had today's shares, and what uneven weights cost in precision (Kish). */
export function atMix(all: Distribution, measure: string, { routes }: Mix): { weighed: Distribution; effect: number } {
  const extra = routes.flatMap(({ scope, weight }): Weighted[] => {
    const part = scope.measures[measure];
    return part ? [[part, weight - 1]] : [];
  });
  const total = weigh([all, 1], ...extra);
  const squares = extra.reduce((sum, [{ count }, more]) => sum + count * ((more + 1) ** 2 - 1), all.count);
  return { weighed: weigh([total, all.count / total.count]), effect: (all.count * squares) / total.count ** 2 };
}
