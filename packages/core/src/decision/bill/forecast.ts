import { formatPair } from '../../measure/metrics/format.ts';
import { MONTHLY_CHANGE, metricOf } from '../../measure/metrics/metrics.ts';
import type { Labels } from '../../measure/observation.ts';
import { findScope } from '../../measure/summary/scope.ts';
import type { Summary } from '../../measure/summary/summary.ts';
import type { Limit, Requirements } from '../../policy/policy.ts';
import { isWithin } from '../../policy/requirements.ts';
import { matchesPattern } from '../../policy/resolve.ts';
import type { CaseResult } from '../../report/case-result.ts';
import { counterpartFinder } from '../../report/counterparts.ts';
import type { Forecast, RouteForecast } from '../../report/forecast.ts';
import { NO_ROUTE } from '../../report/forecast.ts';
import { isWithinScope } from '../baseline/across-runs.ts';
import { measureChange } from '../baseline/measure-change.ts';
import { lineUp, type Sides } from '../baseline/sides.ts';
import { summarizeCaseResults } from '../case-summary.ts';
import { type CheckResult, metIf, smallGap, unmeasured } from '../obligations/outcomes.ts';
import type { Run } from '../run.ts';
import { alphaOf } from '../significance.ts';
import { labelsInEval, type RouteSpend } from './spend.ts';

/** Cases whose prompts are this many times longer or shorter than the traffic's are unlike it. */
const UNLIKE_SIZE = 2;

/** Each route's spend in production, times the relative change in that route's mean cost in the eval. */
export function forecastOf(run: Run, spends: RouteSpend[]): Forecast {
  const parts = spends.map((spend) => partOf(spend, labelsInEval(spend, spends, run.summary), run));
  const changes = parts.flatMap(({ change }) => change ?? []);
  const total = changes.reduce((sum, { amount }) => sum + amount, 0);
  // The routes' cases are apart, so their errors add in quadrature.
  const margin = Math.hypot(...changes.map((change) => change.margin));
  const covered = parts.reduce((sum, { change, spend }) => sum + (change ? spend.monthly : 0), 0);
  return {
    monthly_usd: cents(spends.reduce((sum, { monthly }) => sum + monthly, 0)),
    monthly_change_usd: changes.length > 0 ? cents(total) : null,
    interval:
      changes.length > 0 && Number.isFinite(margin)
        ? { low: cents(Math.max(-covered, total - margin)), high: cents(total + margin) }
        : undefined,
    uncovered_routes: parts.filter(({ isCovered }) => !isCovered).map(({ spend }) => spend.route ?? NO_ROUTE),
    routes: parts.map(({ spend, change, unlike }) => ({
      route: spend.route,
      monthly_usd: cents(spend.monthly),
      monthly_change_usd: change && cents(change.amount),
      unlike,
    })),
  };
}

interface Part extends Pick<RouteForecast, 'unlike'> {
  spend: RouteSpend;
  isCovered: boolean;
  change?: { amount: number; margin: number };
}

function partOf(spend: RouteSpend, labels: Labels | undefined, run: Run): Part {
  const { summary, sides, policy } = run;
  const scope = labels && findScope(summary, labels);
  if (!scope?.measures.cost_usd) return { spend, isCovered: false };

  // Production runs the baseline's prompts.
  const [cases, traffic] = [(sides?.counterpart(scope.labels) ?? scope).metrics.avg_input_tokens, spend.inputTokens];
  const isUnlike = cases && traffic && Math.max(cases / traffic, traffic / cases) > UNLIKE_SIZE;
  const unlike = isUnlike ? { cases: Math.round(cases), traffic: Math.round(traffic) } : undefined;
  const billed = billedSides(spend, scope.labels, run);
  const own = billed && findScope(billed.after, scope.labels);
  const measured = own && measureChange(billed, own, metricOf('avg_cost_usd'), alphaOf(policy));
  if (!measured?.before) return { spend, isCovered: true, unlike };

  const { before, after, interval } = measured;
  const scale = spend.monthly / before;
  const margin = interval ? (scale * (interval.high - interval.low)) / 2 : Number.POSITIVE_INFINITY;
  return { spend, isCovered: true, unlike, change: { amount: scale * (after - before), margin } };
}

/**
 * The results that stand for production. A model or a variant that only one side has is there for comparison, and so are
 * the others where the baseline has the model in use.
 */
function billedSides(
  { model }: RouteSpend,
  labels: Labels,
  { sides, baseline, cases, policy }: Run,
): Sides | undefined {
  const earlier = baseline?.data.cases;
  if (!sides || !baseline || !earlier || !cases || ![earlier, cases].some(hasRivals)) return sides;
  const counterpartOf = counterpartFinder(earlier, cases);
  const pairs = cases.flatMap((now) => {
    const was = isWithinScope(now, labels) && counterpartOf(now);
    return was ? { was, now } : [];
  });
  const inUse = pairs.filter(
    ({ was }) => model !== undefined && [was.model, was.api_model, was.served_by].includes(model),
  );
  const summaryOf = (side: 'was' | 'now'): Summary =>
    summarizeCaseResults(
      (inUse.length > 0 ? inUse : pairs).map((pair) => pair[side]),
      policy,
    );
  return lineUp({ ...baseline, data: summaryOf('was') }, { summary: summaryOf('now'), weakened: [] });
}

function hasRivals(results: CaseResult[]): boolean {
  return new Set(results.map(({ id }) => id)).size < results.length;
}

/** Holds the forecast to `max_monthly_change_usd`, for all traffic and for each route that the policy names. */
export function checkForecast({ forecast, policy, sides }: Run): CheckResult[] {
  const limitIn = ({ limits }: Requirements): Limit[] => limits.filter(({ metric }) => metric === MONTHLY_CHANGE.name);
  const ofSections = policy.sections.flatMap((section) =>
    limitIn(section).map((limit) => {
      const matched = (forecast?.routes ?? []).filter(
        ({ route }) => section.field === 'route' && route !== undefined && matchesPattern(section.pattern, route),
      );
      const changes = matched.flatMap(({ monthly_change_usd }) => monthly_change_usd ?? []);
      const actual = changes.length > 0 ? cents(changes.reduce((sum, one) => sum + one)) : null;
      return { labels: { [section.field]: section.pattern }, limit, actual };
    }),
  );
  const ofAll = limitIn(policy.global).map((limit) => ({
    labels: {},
    limit,
    actual: forecast?.monthly_change_usd ?? null,
  }));

  return [...ofAll, ...ofSections].map(({ labels, limit, actual }): CheckResult => {
    const { metric, bound, value, severity, source } = limit;
    const evidence = { labels, metric, kind: 'threshold', actual, bound, limit: value, source } as const;
    if (actual === null) {
      const remedy = !forecast
        ? 'Run a suite with --traffic.'
        : sides
          ? 'Give the cases the routes of the traffic, and the model a price.'
          : 'Give a baseline.';
      const message = `The change in monthly cost was not forecast. ${remedy}`;
      const ruling = forecast && !sides ? smallGap(message, 'on_missing_baseline', policy) : unmeasured(severity);
      return { ...evidence, message, ...ruling };
    }
    const [amount, most] = formatPair(actual, value, 'usd');
    const within = isWithin(actual, limit);
    const message = `The monthly cost would change by ${actual > 0 ? '+' : ''}${amount}, ${within ? 'within' : 'past'} the limit of ${most}.`;
    return { ...evidence, ...metIf(within, severity), message };
  });
}

/** To the cent, or to four digits of a small amount. */
export function cents(usd: number): number {
  return Number(Math.abs(usd) < 100 ? usd.toPrecision(4) : usd.toFixed(2)) + 0;
}
