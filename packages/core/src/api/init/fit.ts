import { GateError } from '../../base/errors.ts';
import { oneLine } from '../../base/text/escape.ts';
import { compareText } from '../../base/text/words.ts';
import { defaultErrorLimit } from '../../decision/obligations/defaults.ts';
import { metricOf } from '../../measure/metrics/metrics.ts';
import { findScope, requestsOf, samplesOf } from '../../measure/summary/scope.ts';
import type { Scope, Summary } from '../../measure/summary/summary.ts';
import { DEFAULT_TELEMETRY_POLICY } from '../../policy/defaults.ts';
import type { Tolerance } from '../../policy/policy.ts';
import { type FittedLimit, fitLimit } from './limits.ts';

export interface FittedSection {
  scope: Scope;
  limits: FittedLimit[];
}

/** A first policy for some traffic. */
export interface FittedPolicy {
  global: FittedSection;
  /** Those that limits are suggested for, the busiest first. */
  routes: FittedSection[];
  tolerances: Tolerance[];
  confidence: number;
  minSampleSize: number;
  /** All traffic and every route: the scopes that are compared with the baseline. */
  compared: Scope[];
  /** The sample itself is only partly measured, so its policy has to allow that. */
  isPartial: boolean;
}

/** With fewer requests, a route's limits would be mostly chance. */
const FEWEST_FOR_A_ROUTE = 30;
const FEWEST_FOR_A_METRIC = 10;
const MOST_ROUTES = 20;
/** A gate runs many times a day, and one false alarm in twenty runs would teach people to ignore it. */
export const CONFIDENCE = 0.99;
const USUAL_ERRORS = defaultErrorLimit(DEFAULT_TELEMETRY_POLICY)?.value ?? 0;
const LONGEST_ROUTE = 200;
/** Any policy replaces the default that blocks a fivefold rise in latency, so this takes its place. */
export const FAR_SLOWER: Tolerance = { metric: 'avg_latency_ms', amount: 4, relative: true, severity: 'fail' };
const FEWER_PASSES: Tolerance = { metric: 'pass_rate', amount: 0.02, relative: false, severity: 'fail' };

export function fitPolicy(summary: Summary): FittedPolicy {
  const all = findScope(summary, {});
  const tolerances = all ? tolerancesFor(all) : [];
  if (!all || tolerances.length === 0) {
    throw new GateError(
      'Too few records have a latency, status, cost or quality to fit limits to. If your fields have other names, map them under "fields" in gate.yaml.',
    );
  }
  const metrics = tolerances.filter((one) => one !== FAR_SLOWER).map(({ metric }) => metric);
  const routes = summary.scopes.filter(({ labels }) => labels.route !== undefined);
  const named = routes
    .filter((scope) => routes.length > 1 && canBeNamed(scope) && metrics.some((metric) => hasEnough(scope, metric)))
    .sort((a, b) => requestsOf(b) - requestsOf(a) || compareText(a.labels.route ?? '', b.labels.route ?? ''))
    .slice(0, MOST_ROUTES);

  const sectionOf = (scope: Scope, wanted: string[]): FittedSection => ({
    scope,
    // One sample cannot show how far traffic drifts, or how large its bursts of errors are.
    limits: wanted.map((metric) => ({ ...fitLimit(scope, metric, { all, routes: named }), severity: 'warn' })),
  });
  // Routes inherit, and a limit on what a route does not measure is a no-go.
  const common = metrics.filter((metric) => named.every((scope) => hasEnough(scope, metric)));
  const counts = [all, ...named].flatMap((scope) => metrics.map((metric) => samplesOf(scope, metricOf(metric))));
  const fewest = Math.min(...counts.filter((count) => count > 0));
  // The default on errors blocks, and is tested for significance. Any limit replaces it, so only a sample that breaks it gets one.
  const isOverDefault = [all, ...routes].some(({ metrics }) => (metrics.error_rate ?? 0) > USUAL_ERRORS);
  const limited = (wanted: string[]): string[] => wanted.filter((metric) => metric !== 'error_rate');
  return {
    global: sectionOf(all, [...limited(common), ...(isOverDefault ? ['error_rate'] : [])]),
    routes: named.map((scope) =>
      sectionOf(
        scope,
        limited(metrics).filter((metric) => hasEnough(scope, metric)),
      ),
    ),
    tolerances,
    confidence: CONFIDENCE,
    minSampleSize: Math.min(FEWEST_FOR_A_ROUTE, Math.ceil(fewest / 3)),
    compared: [all, ...routes],
    isPartial: [all, ...routes].some((scope) =>
      [...metrics, 'error_rate'].some((metric) => isPartlyMeasured(scope, metric)),
    ),
  };
}

function tolerancesFor(all: Scope): Tolerance[] {
  const usual = DEFAULT_TELEMETRY_POLICY.global.regression.filter(({ metric }) => hasEnough(all, metric));
  // Without a term on the answers, every recorded verdict would have to be a pass.
  const needsOne = all.measures.passed && !usual.some(({ metric }) => metric === 'avg_quality');
  return [...usual, ...(hasEnough(all, FAR_SLOWER.metric) ? [FAR_SLOWER] : []), ...(needsOne ? [FEWER_PASSES] : [])];
}

function hasEnough(scope: Scope, metric: string): boolean {
  return samplesOf(scope, metricOf(metric)) >= Math.max(1, Math.min(FEWEST_FOR_A_METRIC, requestsOf(scope) / 2));
}

/** In a policy, `*` would make a pattern of the name. */
function canBeNamed(scope: Scope): boolean {
  const { route = '' } = scope.labels;
  const isPlain =
    route !== '' && route === oneLine(route).trim() && !route.includes('*') && route.length <= LONGEST_ROUTE;
  return isPlain && requestsOf(scope) >= FEWEST_FOR_A_ROUTE;
}

function isPartlyMeasured(scope: Scope, name: string): boolean {
  const metric = metricOf(name);
  const samples = samplesOf(scope, metric);
  const expected = requestsOf(scope) - (metric.measure === 'error' ? 0 : (scope.metrics.errors ?? 0));
  // With a margin, since the next sample may have a few more gaps.
  return samples > 0 && samples < 0.95 * expected;
}
