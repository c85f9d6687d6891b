import type { Step } from '../../../trace/step.ts';
import type { Match } from '../../view/align.ts';
import { changedSteps, matchSteps, type StepChange } from '../../view/changed-steps.ts';

export type Side = 'before' | 'after';

/** A line of two transcripts side by side: the index of a step on each side that has one. */
export interface StepPair extends Match {
  changes: Partial<Record<Side, StepChange['kind']>>;
  isFirstDifference: boolean;
}

/** Each step beside its counterpart. One that took another's place stands beside that. */
export function stepPairs(before: Step[], after: Step[], changes = changedSteps(before, after)): StepPair[] {
  const byIndex = { before: new Map<unknown, StepChange>(), after: new Map<unknown, StepChange>() };
  for (const change of changes) {
    if (change.kind === 'missing') byIndex.before.set(change.before.index, change);
    else byIndex.after.set(change.after.index, change);
  }
  return withoutHoles(matchSteps(before, after)).map((match) => {
    const [was, is] = [byIndex.before.get(match.before), byIndex.after.get(match.after)];
    const isFirstDifference = changes.length > 0 && (was === changes[0] || is === changes[0]);
    return { ...match, changes: { before: was?.kind, after: is?.kind }, isFirstDifference };
  });
}

function withoutHoles(matches: Match[]): Match[] {
  const lines: Match[] = [];
  const next = { before: 0, after: 0 };
  for (const match of matches) {
    const sides = (['before', 'after'] as const).filter((side) => match[side] !== undefined);
    const at = Math.max(...sides.map((side) => next[side]));
    lines[at] = { ...lines[at], ...match };
    for (const side of sides) next[side] = at + 1;
  }
  return lines;
}
