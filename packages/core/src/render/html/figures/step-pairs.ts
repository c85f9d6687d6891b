import type { Step } from '../../../trace/step.ts';
import type { Match } from '../../view/align.ts';
import { changedSteps, isCall, matchSteps, type StepChange } from '../../view/changed-steps.ts';
import { type Entry, entriesOf } from './transcript.ts';

export type Side = 'before' | 'after';

export interface PairedEntry extends Entry {
  change?: StepChange['kind'];
  isFirstDifference: boolean;
  /** Its counterpart, if that reads differently. */
  unlike?: Entry;
}

/** A line of two transcripts side by side. */
export interface StepPair extends Partial<Record<Side, PairedEntry>> {
  isSame: boolean;
}

/**
 * Each step beside its counterpart, or beside the step whose place it took. Where the run `isPartial`, some of its steps
 * were not seen, and so none is known to be missing.
 */
export function stepPairs(before: Step[], after: Step[], isPartial = false): StepPair[] {
  const entries = { before: entriesOf(before), after: entriesOf(after) };
  const changes = changedSteps(before, after)
    .map((change) => ({
      kind: change.kind,
      entry: change.kind === 'missing' ? entries.before[change.before.index] : entries.after[change.after.index],
    }))
    .filter(({ kind, entry }) => !entry?.isPassedOn && !(isPartial && kind === 'missing'));
  const kinds = new Map(changes.map(({ entry, kind }) => [entry, kind]));
  const paired = (entry: Entry, unlike: Entry | undefined): PairedEntry => ({
    ...entry,
    change: kinds.get(entry),
    isFirstDifference: entry === changes[0]?.entry,
    unlike,
  });

  const lines: StepPair[] = [];
  const next = { before: 0, after: 0 };
  const place = (side: Side, at: number, entry: PairedEntry, isSame: boolean): void => {
    lines[at] = { ...lines[at], [side]: entry, isSame };
    next[side] = at + 1;
  };
  const entriesAt = (match: Match): (Entry | undefined)[] => [
    entries.before[match.before ?? -1],
    entries.after[match.after ?? -1],
  ];
  for (const [was, is] of matchSteps(before, after).map(entriesAt)) {
    const at = Math.max(was ? next.before : 0, is ? next.after : 0);
    // Calls are compared by their values, so another order of keys is no difference.
    const isSame = !!was && !!is && !kinds.has(was) && !kinds.has(is) && (isCall(is.step) || readAlike(was, is));
    if (was) place('before', at, paired(was, isSame ? undefined : is), isSame);
    if (is) place('after', at, paired(is, isSame ? undefined : was), isSame);
  }
  return lines;
}

function readAlike(one: Entry, other: Entry): boolean {
  return one.speaker === other.speaker && one.text === other.text && one.fault === other.fault;
}
