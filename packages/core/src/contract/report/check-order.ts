import { getOrCreate } from '../../base/maps.ts';
import { metricOf } from '../../measure/metrics/metrics.ts';
import type { Check, CheckStatus } from './check.ts';

const GRAVITY: Record<CheckStatus, number> = { fail: 3, warn: 2, inconclusive: 1, pass: 0 };

/**
 * By status, then the question that is furthest from its limit, and among the scopes of one question the one that
 * explains the others. Passing checks keep their order, which is the policy's.
 */
export function worstFirst(checks: Check[]): Check[] {
  const questions = new Map<string, Check[]>();
  for (const [index, check] of checks.entries()) {
    const { status, kind, metric, bound } = check;
    const isAlone = status === 'pass' || excessOf(check) === undefined;
    getOrCreate(questions, isAlone ? String(index) : `${status} ${kind} ${metric} ${bound}`, () => []).push(check);
  }
  return [...questions.values()]
    .map((scopes) => scopes.sort((a, b) => weightOf(b) - weightOf(a) || (a.samples ?? 0) - (b.samples ?? 0)))
    .flatMap((scopes) => (scopes[0] ? { leader: scopes[0], scopes } : []))
    .sort(({ leader: a }, { leader: b }) => GRAVITY[b.status] - GRAVITY[a.status] || distanceOf(b) - distanceOf(a))
    .flatMap(({ scopes }) => scopes);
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
