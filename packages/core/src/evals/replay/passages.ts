// Splits the difference between two texts into passages, each of which can be undone by itself.

import { diffArrays } from 'diff';

export interface Passage {
  /** Either is empty where text was only added or only removed. */
  removed: string;
  added: string;
  /** The unchanged text before it, or else after it, by which a removal can be placed. */
  beside?: string;
}

type Undo = (passage: Passage) => boolean;

/** Texts that differ in more lines than this are one passage. Aligning them would take long, and tell little. */
const MOST_CHANGES = 400;

/** `after`, with the passages for which `undo` is true as they were `before`. It is asked of each changed line or sentence. */
export function undoPassages(before: string, after: string, undo: Undo): string {
  const answers: boolean[] = [];
  const ask: Undo = (passage) => answers[answers.push(undo(passage)) - 1] === true;
  const text = undoPieces(LINES, before, after, ask);
  // Only its spacing changed, or too much to align.
  if (answers.length === 0) ask({ removed: before, added: after });
  return answers.every(Boolean) ? before : answers.some(Boolean) ? text : after;
}

interface Level {
  /** Each piece keeps the space after it. */
  ends: RegExp;
  gap: string;
  pair(removed: string[], added: string[]): [string, string][];
  finer?: Level;
}

const SENTENCES: Level = {
  ends: /(?<=[.!?] |[。！？])/,
  gap: ' ',
  pair: (removed, added) =>
    removed.length === added.length ? inOrder(removed, added) : [[removed.join(''), added.join('')]],
};
const LINES: Level = { ends: /(?<=\n)(?![ \t\r]*\n)/, gap: '\n', pair: byLikeness, finer: SENTENCES };

function undoPieces(level: Level, before: string, after: string, undo: Undo): string {
  const [was, is] = [before.split(level.ends), after.split(level.ends)];
  const runs = runsOf(was, is, (a, b) => a.trim() === b.trim());
  const pieces = runs.flatMap(({ removed, added, isAlike }, place) => {
    if (isAlike) return added;
    const beside = (runs[place - 1]?.added.at(-1) ?? runs[place + 1]?.added[0])?.trim();
    return level.pair(removed, added).map(([old, now]) => {
      if (level.finer && areAlike(old, now)) return undoPieces(level.finer, old, now, undo);
      return old.trim() !== now.trim() && undo({ removed: old.trim(), added: now.trim(), beside }) ? old : now;
    });
  });
  const kept = pieces.filter(Boolean);
  const spaced = kept.map((piece, place) =>
    place < kept.length - 1 && !/[\s。！？]$/.test(piece) ? piece + level.gap : piece,
  );
  // A line keeps its own ending, whichever of its sentences is now the last.
  return spaced.join('').trimEnd() + after.slice(after.trimEnd().length);
}

export interface Run<Item> {
  removed: Item[];
  added: Item[];
  isAlike: boolean;
}

/** The stretches in which two lists are alike, and those between them. */
export function runsOf<Item>(before: Item[], after: Item[], comparator: (a: Item, b: Item) => boolean): Run<Item>[] {
  const changes = diffArrays(before, after, { comparator, maxEditLength: MOST_CHANGES });
  if (!changes) return [{ removed: before, added: after, isAlike: true }];
  const runs: Run<Item>[] = [];
  let [from, to] = [0, 0];
  for (const { added, removed, count } of changes) {
    const isAlike = !added && !removed;
    const last = runs.at(-1);
    const run = last && !last.isAlike && !isAlike ? last : { removed: [], added: [], isAlike };
    if (run !== last) runs.push(run);
    if (!added) run.removed = run.removed.concat(before.slice(from, from + count));
    if (!removed) run.added = run.added.concat(after.slice(to, to + count));
    [from, to] = [from + (added ? 0 : count), to + (removed ? 0 : count)];
  }
  return runs;
}

function byLikeness(removed: string[], added: string[]): [string, string][] {
  return runsOf(removed, added, areAlike).flatMap((run) => inOrder(run.removed, run.added));
}

function inOrder(removed: string[], added: string[]): [string, string][] {
  return (removed.length > added.length ? removed : added).map((_, place) => [
    removed[place] ?? '',
    added[place] ?? '',
  ]);
}

/** Half of the shorter one's words are in the other. */
function areAlike(a: string, b: string): boolean {
  const [some, others] = [new Set(a.match(/\S+/g)), new Set(b.match(/\S+/g))];
  const shared = [...some].filter((word) => others.has(word)).length;
  return shared > 0 && 2 * shared >= Math.min(some.size, others.size);
}

/** The words in which it differs. They are the same in every case, whatever a template has put around them. */
export function coreOf({ removed, added }: Passage): Pick<Passage, 'removed' | 'added'> {
  const [was, is] = [removed.split(/(?<=\s)/), added.split(/(?<=\s)/)];
  const areSame = (a?: string, b?: string): boolean => a !== undefined && a.trim() === b?.trim();
  while (areSame(was[0], is[0])) for (const words of [was, is]) words.shift();
  while (areSame(was.at(-1), is.at(-1))) for (const words of [was, is]) words.pop();
  return { removed: was.join('').trim(), added: is.join('').trim() };
}
