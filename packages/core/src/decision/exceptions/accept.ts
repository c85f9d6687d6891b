import { metricOf } from '../../measure/metrics/metrics.ts';
import { labelOf } from '../../measure/summary/labels.ts';
import { isAllTraffic } from '../../measure/summary/scope.ts';
import type { Summary } from '../../measure/summary/summary.ts';
import { acceptanceKey, describeAcceptance, LOSS_RATE } from '../../policy/exceptions.ts';
import type { Acceptance } from '../../policy/policy.ts';
import { isWithin } from '../../policy/requirements.ts';
import { matchesPattern } from '../../policy/resolve.ts';
import type { Check } from '../../report/check.ts';
import { asAccepted, isAcceptable } from '../../report/proposal.ts';
import type { Notice } from '../../report/report.ts';
import { exceeds } from '../baseline/measure-change.ts';
import type { Sides } from '../baseline/sides.ts';
import type { CheckResult } from '../obligations/outcomes.ts';
import type { Run } from '../run.ts';

/** Turns the regressions that the policy accepts into warnings. */
export function applyAcceptances(checks: CheckResult[], run: Run): CheckResult[] {
  const { sides } = run;
  const entries = entriesInForce(run);
  if (entries.length === 0 || !sides) return checks;

  const open = checks.filter(isAcceptable);
  const named = new Map<Check, Acceptance | undefined>(
    open.map((check) => [check, entryFor(asAccepted(check, checks), entries)]),
  );
  const accepted = new Map(
    [...named].flatMap(([check, entry]) => (entry && covers(entry, asAccepted(check, checks)) ? [[check, entry]] : [])),
  );
  const ofRoutes = [...accepted.keys()].filter(({ labels }) => labels.route !== undefined);
  for (const check of open.filter((one) => !named.get(one))) {
    const [cause] = explainedBy(check, ofRoutes, open, sides);
    const entry = cause && accepted.get(cause);
    if (entry) accepted.set(check, entry);
  }

  return checks.map((check): CheckResult => {
    const [entry, exceeded] = [accepted.get(check), named.get(check)];
    if (entry) return { ...check, status: 'warn', accepted: true, reason: entry.reason, source: entry.source };
    return exceeded
      ? { ...check, message: `${check.message} The policy accepts only ${describeAcceptance(exceeded)}.` }
      : check;
  });
}

/** Names the entries that nothing needs. */
export function acceptanceNotices(checks: Check[], run: Run): Notice[] {
  const { policy, sides, sought, isFiltered, evidence } = run;
  const entries = entriesInForce(run);
  const compares = ({ kind, p_value }: Check): boolean => kind === 'regression' || p_value !== undefined;
  // A run that stopped at its one finding has compared nothing.
  const isWhole = sides && !sought && !isFiltered && evidence.route === undefined && checks.some(compares);
  const needed = new Set(checks.filter(isAcceptable).map((check) => entryFor(asAccepted(check, checks), entries)));
  return (policy.accept ?? [])
    .filter((entry) => isWhole && !needed.has(entry))
    .map((entry) => ({
      level: 'info',
      message: `The accept entry for ${describeAcceptance(entry)} is no longer needed. Remove it.`,
      source: entry.source,
    }));
}

/** Once the baseline has an entry for losses, its answers are the accepted ones, and any loss against them is new. */
function entriesInForce({ policy, baseline }: Run): Acceptance[] {
  const merged = new Set(baseline?.sharesPolicy ? [] : baseline?.data.policy?.accept?.map(acceptanceKey));
  return (policy.accept ?? []).filter((entry) => entry.metric !== LOSS_RATE || !merged.has(acceptanceKey(entry)));
}

/** An entry with no place covers every scope, until another entry for its metric names one. The last entry wins. */
function entryFor({ metric, labels }: Check, entries: Acceptance[]): Acceptance | undefined {
  const own = entries.filter((entry) => entry.metric === metric);
  const [general, placed] = [true, false].map((wanted) => own.filter(({ where }) => isAllTraffic(where) === wanted));
  const matches = ({ where }: Acceptance): boolean =>
    Object.entries(where).every(([field, pattern]) => {
      const value = labelOf(labels, field);
      return value !== undefined && matchesPattern(pattern, value);
    });
  return placed?.findLast(matches) ?? (isAllTraffic(labels) || !placed?.length ? general?.at(-1) : undefined);
}

function covers({ up_to }: Acceptance, { metric, actual }: Check): boolean {
  const bound = metricOf(metric).worse === 'higher' ? 'max' : 'min';
  return actual !== null && isWithin(actual, { bound, value: up_to });
}

/**
 * The accepted routes that account for a regression of all traffic or of a cohort: the other traffic is within the
 * tolerance, and this scope moved no further than one of those routes did.
 */
function explainedBy(check: Check, accepted: Check[], open: Check[], { before, after }: Sides): Check[] {
  const { measure, worse, unit, statistic } = metricOf(check.metric);
  const causes = accepted.filter(({ metric }) => metric === check.metric);
  const isOtherRoute = (one: Check): boolean =>
    one.metric === check.metric && one.labels.route !== undefined && !causes.includes(one);
  if (!check.tolerance || isOtherRoute(check) || open.some((one) => isOtherRoute(one) && one.status === 'fail'))
    return [];

  const routes = new Set(causes.map(({ labels }) => labels.route));
  const meanOfRest = ({ segments }: Summary): number => {
    const parts = segments.flatMap(({ labels, measures }) =>
      routes.has(labels.route) ? [] : (measures[measure] ?? []),
    );
    return parts.reduce((total, { sum }) => total + sum, 0) / parts.reduce((total, { count }) => total + count, 0);
  };
  if (exceeds({ before: meanOfRest(before), after: meanOfRest(after) }, worse, check.tolerance)) return [];

  const isRelative = unit !== 'share' && unit !== 'score' && statistic !== 'sum';
  const sizeOf = ({ baseline }: Check, change = 0): number =>
    ((worse === 'higher' ? 1 : -1) * change) / ((isRelative && baseline) || 1);
  const least = sizeOf(check, check.interval?.[worse === 'higher' ? 'low' : 'high'] ?? check.change);
  // All traffic is these routes and the rest, so the test above has settled it.
  return causes.filter((cause) => isAllTraffic(check.labels) || least <= sizeOf(cause, cause.change));
}
