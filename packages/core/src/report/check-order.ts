import { groupBy } from '../base/maps.ts';
import { metricOf } from '../measure/metrics/metrics.ts';
import { isAllTraffic } from '../measure/summary/scope.ts';
import type { Check, CheckStatus } from './check.ts';

const GRAVITY: Record<CheckStatus, number> = { fail: 3, warn: 2, inconclusive: 1, pass: 0 };

/**
 * By status and then by distance from the limit, except that each question starts with the scope that explains the
 * others. Passing checks keep their order, which is the policy's.
 */
export function worstFirst(checks: Check[]): Check[] {
  const sorted = checks.toSorted((a, b) => GRAVITY[b.status] - GRAVITY[a.status] || distanceOf(b) - distanceOf(a));
  const measured = sorted.filter(
    (check) => (check.status === 'fail' || check.status === 'warn') && excessOf(check) !== undefined,
  );
  const questions = groupBy(measured, ({ status, kind, metric, bound }) => `${status} ${kind} ${metric} ${bound}`);
  const leaders = new Map([...questions.values()].map((scopes) => [scopes[0], leaderOf(scopes)]));
  return [...new Set(sorted.flatMap((check) => [leaders.get(check) ?? check, check]))];
}

/** A change that is spread over all traffic is never led by a cohort that merely has it too. */
function leaderOf(scopes: Check[]): Check | undefined {
  const [heaviest] = scopes.toSorted((a, b) => weightOf(b) - weightOf(a) || (a.samples ?? 0) - (b.samples ?? 0));
  if (!heaviest || !isAllTraffic(heaviest.labels)) return heaviest;
  return scopes.find((scope) => scope === heaviest || scope.labels.route !== undefined);
}

function excessOf({ actual, limit, baseline }: Check): number | undefined {
  const reference = limit ?? baseline;
  return actual === null || typeof reference !== 'number' ? undefined : Math.abs(actual - reference);
}

/** From 0 to 1. What was not measured at all comes first. */
function distanceOf(check: Check): number {
  const { status, actual, limit, baseline } = check;
  const excess = excessOf(check);
  if (status === 'pass') return 0;
  return excess === undefined ? 1 : excess / (Math.max(actual ?? 0, limit ?? baseline ?? 0) || 1);
}

/**
 * How much of a change a scope explains: its sum of squares. A broken route outweighs both all traffic, which dilutes
 * it, and a tenant who merely uses it. A tail is not diluted in step with traffic, so there the size alone counts.
 */
function weightOf(check: Check): number {
  const { statistic } = metricOf(check.metric);
  const [excess, samples] = [excessOf(check) ?? 0, check.samples || 1];
  if (statistic === 'mean') return excess ** 2 * samples;
  return statistic === 'sum' ? excess ** 2 / samples : excess;
}
