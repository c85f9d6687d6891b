import type { Rerun } from '../../report/settling.ts';
import type { Outcome } from './history.ts';
import { type Finding, fallsShort, type Inquiry } from './inquiry.ts';
import { isVerdict, keepsErroring, type Trial } from './trials.ts';

/** The next attempts that could confirm or clear a suspect, within `left` of the `allowed` calls. */
export function rerunsOfSuspects({ all, isLive }: Inquiry, left: number, allowed: number, isBlocked: boolean): Rerun[] {
  // The planned attempts may all have met a bad spell, so no break or new error stands without a later one.
  const needsOne = ({ now, was, standing }: Finding): boolean =>
    now.status !== 'failed' && now.status !== was.status
      ? !now.reruns?.alone?.some(isVerdict) && !keepsErroring(now)
      : standing === 'broken' && !now.reruns;
  const wanted = all.filter((one) => fallsShort(one) && (one.isOpen || needsOne(one)));
  // Once the verdict is known, making sure of the names leaves half of the calls for the search for a cause.
  const isUrgent = wanted.some((one) => (one.standing === 'suspect' && !isBlocked) || needsOne(one));
  return batchOf(wanted, isLive, isUrgent ? left : Math.max(0, left - Math.ceil(allowed / 2)));
}

/** No verdict rests on a fix, so one that a single failure among flaky cases suggests is not worth its calls. */
export function rerunsOfFixes({ all, isSteady, isLive }: Inquiry, left: number): Rerun[] {
  const open = all.filter(
    ({ now, isOpen, before }) => isOpen && now.status === 'passed' && (isSteady || before.count > 1),
  );
  return batchOf(open, isLive, left);
}

/**
 * Each case's attempts double, so one that is cleared costs little and one that is not takes few turns. When calls are
 * short, they go round the cases, the likeliest first.
 */
export function batchOf(findings: Finding[], isLive: boolean, left: number): Rerun[] {
  const sizeOf = (side: Outcome): number => 1 + (side.reruns?.alone?.length ?? 0);
  const attempts = findings.flatMap((one) => {
    const { now, was, chance } = one;
    // Errors are evidence against a case that errored, and otherwise only spend calls.
    if (now.status !== 'errored' && keepsErroring(now)) return [];
    const sides = isLive && one.isOpen && !keepsErroring(was) ? BOTH_SIDES : BOTH_SIDES.slice(0, 1);
    return Array.from({ length: sizeOf(now) }, (_, turn) =>
      sides.map((side) => ({ turn, chance, rerun: rerunOf(one, side) })),
    ).flat();
  });
  return attempts
    .sort((a, b) => a.turn - b.turn || b.chance - a.chance)
    .slice(0, left)
    .map(({ rerun }) => rerun);
}

const BOTH_SIDES = ['candidate', 'baseline'] as const;

export function rerunOf({ now, was }: Trial, side: Rerun['side'], kind: Rerun['kind'] = 'alone'): Rerun {
  const { id, model = '', variant } = side === 'candidate' ? now : was;
  return { id, model, variant, side, kind };
}
