import { matchesPattern } from '../policy/resolve.ts';
import type { Check } from '../report/check.ts';
import type { Notice } from '../report/report.ts';
import { describeDuration, describeSelection, durationOf, type Where } from '../report/selection.ts';
import type { Run } from './run.ts';
// What follows from comparing one selection of telemetry with another, as a canary does.

/** Calls that are on both sides pull the baseline towards the candidate, and can hide a regression. */
export function overlapNotices({ evidence: { selection: own = {}, provenance }, baseline }: Run): Notice[] {
  const { selection: other = {}, provenance: earlier } = baseline?.data ?? {};
  const isSelected = [own, other].some(({ where, windowed }) => where || windowed);
  const sharesInput = provenance?.inputs?.some(({ sha256 }) =>
    earlier?.inputs.some((input) => input.sha256 === sha256),
  );
  const meetInTime =
    own.first && own.last && other.first && other.last
      ? own.first <= other.last && other.first <= own.last
      : sharesInput;
  if (!isSelected || !meetInTime || !(sharesInput || own.windowed) || areExclusive(own.where, other.where)) return [];
  const fact = `The run (${describeSelection(own)}) and its baseline (${describeSelection(other)}) overlap`;
  const remedy = 'Keep them apart with --baseline-window or --baseline-where.';
  return [{ level: 'warning', message: `${fact}, so calls on both sides can hide a change. ${remedy}` }];
}

function areExclusive(a: Where = {}, b: Where = {}): boolean {
  return Object.entries(a).some(
    ([field, patterns]) =>
      Object.hasOwn(b, field) && !patterns.some((one) => b[field]?.some((two) => canMeet(one, two))),
  );
}

/** Whether some value matches both patterns. */
function canMeet(a: string, b: string): boolean {
  if (!a.includes('*') || !b.includes('*')) return matchesPattern(a, b) || matchesPattern(b, a);
  const [[headA = '', ...restA], [headB = '', ...restB]] = [a.split('*'), b.split('*')];
  const [tailA = '', tailB = ''] = [restA.at(-1), restB.at(-1)];
  return (headA.startsWith(headB) || headB.startsWith(headA)) && (tailA.endsWith(tailB) || tailB.endsWith(tailA));
}

/** A canary gathers more traffic by itself, so the next step for an inconclusive check is to wait. */
export function withWaitingTime(check: Check, { evidence: { selection } }: Run): Check {
  const { status, samples, samples_needed: needed, message } = check;
  const elapsed = selection?.where && durationOf(selection);
  if (status !== 'inconclusive' || !elapsed || !samples || !needed) return check;
  const have = Math.min(samples, check.baseline_samples || samples);
  if (needed <= have) return check;
  const wait = describeDuration(elapsed * (needed / have - 1));
  return { ...check, message: `${message} At this rate of traffic, wait about ${wait} longer.` };
}
