import type { Metric } from '../../measure/metrics/metrics.ts';
import type { Labels } from '../../measure/observation.ts';
import type { Drift } from '../../measure/statistics/drift.ts';
import type { Inference } from '../../measure/statistics/inference.ts';
import { labelsKey, requestsOf } from '../../measure/summary/scope.ts';
import type { Scope, Summary } from '../../measure/summary/summary.ts';
import type { Baseline, MissingBaseline } from '../../report/baseline.ts';
import type { Report } from '../../report/report.ts';
import type { Weakened } from './case-changes.ts';
import { type Mix, mixOf } from './mix.ts';
import { type FindPairs, pairFinder } from './pairs.ts';

/** A baseline and a candidate, lined up for comparison. */
export interface Sides {
  before: Summary;
  after: Summary;
  /** The baseline's scope that covers the same traffic as the candidate's scope with these labels. */
  counterpart(labels: Labels): Scope | undefined;
  findPairs: FindPairs;
  /** For a suite's verdicts, where a side has more than one run. */
  acrossRuns?(labels: Labels, metric: Metric, alpha: number): MeasuredChange | undefined;
  /** A scope of either side as it is compared: without the calls that failed in an outage. */
  steady(scope: Scope): Scope;
  /** Set when the routes' shares of the traffic changed. */
  mix?: Mix;
  /** The evaluators that one side skipped and the other ran. With any, quality means another thing on each. */
  unevenlySkipped: string[];
  hasWeakenedCases: boolean;
}

/** How one metric moved in one scope, and how sure that is. */
export interface MeasuredChange extends Inference {
  before: number;
  after: number;
  /** Independent units on each side: requests, or cases when paired. */
  units: { before: number; after: number };
  paired: boolean;
  /** The paired units are clusters of cases. */
  clustered?: boolean;
  /** `after` is the mean of this run and its reruns. */
  rerun?: boolean;
  /** `before` is the baseline at the candidate's mix of routes. */
  reweighted?: boolean;
  /** Set where earlier runs vary by more than chance. `p` then already includes it. */
  drift?: Drift & { pWithinRun: Inference['p']; of: DriftUnit };
}

/** Earlier runs, the baseline's days, or the parts of the two runs themselves. */
export type DriftUnit = 'runs' | 'days' | 'stretches';

interface Candidate extends Pick<Report, 'route' | 'judge'> {
  summary: Summary;
  /** The part of it whose cases are paired with the baseline's. Default: all. */
  pairable?: Summary;
  weakened: Weakened[];
  isStrict?: boolean;
}

export function lineUp(
  { data }: Baseline,
  { summary: candidate, pairable = candidate, route, judge, weakened, isStrict }: Candidate,
): Sides {
  const [was = [], now = []] = [data.judge?.skipped, judge?.skipped];
  // Where only one side was narrowed to a route, its other scopes cover different traffic.
  const comparable = data.scopes.filter(
    (scope) => requestsOf(scope) > 0 && (data.route === route || scope.labels.route !== undefined),
  );
  const scopes = new Map(comparable.map((scope) => [labelsKey(scope.labels), scope]));
  // A policy with no test for noise asks about the figures as they are.
  const steady = (scope: Scope): Scope =>
    isStrict || !scope.without_outage ? scope : { ...scope, ...scope.without_outage };
  return {
    steady,
    mix: isStrict ? undefined : mixOf(comparable.map(steady), candidate.scopes.map(steady)),
    before: data,
    after: candidate,
    counterpart: (labels) => scopes.get(labelsKey(labels)),
    findPairs: pairFinder(data, pairable, new Set(weakened.flatMap(({ id, flipped }) => (flipped ? id : [])))),
    hasWeakenedCases: weakened.length > 0,
    unevenlySkipped: [...was, ...now].filter((name) => was.includes(name) !== now.includes(name)),
  };
}

/** A baseline that lacks the traffic which the run is about is as good as none. */
export function gapIn({ name, data }: Baseline, sides: Sides, route: string | undefined): MissingBaseline | undefined {
  if (sides.counterpart(route === undefined ? {} : { route })) return undefined;
  const isElsewhere = data.route !== undefined && data.route !== route;
  const gap = isElsewhere ? `covers only ${data.route}` : `has no traffic${route === undefined ? '' : ` on ${route}`}`;
  // For a route that is new, this is the first run.
  const isNew = route !== undefined && !isElsewhere;
  return { missing: `${name} ${gap}. Record a baseline of the same traffic.`, cause: isNew ? undefined : 'lost' };
}

/** Whether the metric measures the same thing on both sides. */
export function isComparable({ unevenlySkipped }: Sides, { measure }: Metric): boolean {
  return unevenlySkipped.length === 0 || (measure !== 'quality' && measure !== 'passed');
}
