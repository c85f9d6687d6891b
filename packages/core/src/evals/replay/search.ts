// Finds the edit that broke a case, by undoing half of the edits at a time and running the case again.

import { groupBy } from '../../base/maps.ts';
import { fisher } from '../../measure/statistics/rates.ts';
import type { Passes, Unexplained } from '../../report/cause.ts';
import type { Edit } from './edits.ts';

/** A newly failing case, with what differs between its requests and the baseline's. */
export interface Broken {
  edits: Edit[];
}

/**
 * One more attempt at each of the cases, with these edits undone. `isUndone` says that each was found and undone.
 * It gives fewer results than cases once no more attempts can be made.
 */
export type Probe<Case> = (cases: Case[], undo: Edit[]) => Promise<{ passed: boolean; isUndone: boolean }[]>;

export interface Finding<Case> {
  cases: Case[];
  /** Several, where undoing one was not enough. */
  edits: Edit[];
  undone?: Passes;
  kept?: Passes;
}

export interface Findings<Case> {
  found: Finding<Case>[];
  unexplained: Map<Case, Unexplained['reason']>;
}

/** For each look at the counts. The search that chose the edit has no part in them. */
const ALPHA = 0.005;
const MOST_WITNESSES = 3;
const MOST_ROUNDS = 10;
/** Where this many cases have no edit that helps, the others are unlikely to. */
const MOST_FRUITLESS = 2;

class OutOfAttempts extends Error {}

/** The cases that passed most surely come first. */
export async function findCauses<Case extends Broken>(broken: Case[], probe: Probe<Case>): Promise<Findings<Case>> {
  const withOne = groupBy(
    broken.filter(({ edits }) => edits.length === 1),
    ({ edits }) => edits[0]?.key,
  );
  const found: Finding<Case>[] = [...withOne.values()].map((cases) => ({ cases, edits: cases[0]?.edits ?? [] }));
  const unexplained = new Map<Case, Unexplained['reason']>(
    broken.flatMap((one) =>
      one.edits.length === 1 ? [] : [[one, one.edits.length === 0 ? 'same-requests' : 'untested']],
    ),
  );
  const untested = (): Case[] => [...unexplained].flatMap(([one, reason]) => (reason === 'untested' ? one : []));
  const search = new Search(probe);
  try {
    for (let fruitless = 0, [lead] = untested(); lead && fruitless < MOST_FRUITLESS; [lead] = untested()) {
      const finding = await search.explain(lead, lead.edits, untested());
      if (!finding) {
        unexplained.set(lead, 'no-edit-helps');
        fruitless += 1;
        continue;
      }
      found.push(finding);
      await search.extend(finding, untested()).finally(() => {
        for (const one of finding.cases) unexplained.delete(one);
      });
      // Two edits may harm only together, and then undoing the other helps as well.
      const others = lead.edits.filter((edit) => !finding.edits.includes(edit));
      const partner =
        others.length > 0 &&
        (await search.helps(lead, others, 1)) &&
        (await search.explain(lead, others, finding.cases, 1));
      if (partner) found.push(partner);
    }
  } catch (error) {
    if (!(error instanceof OutOfAttempts)) throw error;
  }
  return { found, unexplained };
}

class Search<Case extends Broken> {
  private readonly probe: Probe<Case>;

  constructor(probe: Probe<Case>) {
    this.probe = probe;
  }

  /** A hasty search is right most of the time, and the confirmation shows when it was not. Each later one takes more care. */
  async explain(lead: Case, edits: Edit[], peers: Case[], mostCare = 3): Promise<Finding<Case> | undefined> {
    for (let care = 1; care <= mostCare; care++) {
      if (care > 1 && !(await this.helps(lead, edits, care))) return undefined;
      const culprits = await this.fewest(lead, edits, [], care);
      const witnesses = [lead, ...peers.filter((one) => one !== lead && hasAll(one, culprits))].slice(
        0,
        MOST_WITNESSES,
      );
      const finding = await this.confirm(witnesses, culprits);
      if (finding) return finding;
    }
    return undefined;
  }

  /** Adds the cases that pass with the same edits undone. They are known to fail with them. */
  async extend(finding: Finding<Case>, cases: Case[]): Promise<void> {
    let rest = cases.filter((one) => !finding.cases.includes(one) && hasAll(one, finding.edits));
    for (let tries = 1; tries <= 2 && rest.length > 0; tries++) {
      const results = await this.probe(rest, finding.edits);
      const helped = rest.filter((_, place) => results[place]?.passed && results[place].isUndone);
      const { passed = 0, total = 0 } = finding.undone ?? {};
      finding.cases.push(...helped);
      finding.undone = { passed: passed + helped.length, total: total + tries * helped.length };
      rest = rest.filter((one) => !helped.includes(one));
    }
  }

  /** Goes on until passes lead by `care`, or failures by one more: a broken case seldom passes, and a sound one may fail. */
  async helps(one: Case, edits: Edit[], care: number): Promise<boolean> {
    let lead = 0;
    for (let left = 4 * care + 1; left > 0 && lead < care && lead >= -care; left--) {
      const [{ passed = false } = {}] = await this.attempt([one], edits);
      lead += passed ? 1 : -1;
    }
    return lead > 0;
  }

  /** Delta debugging (Zeller and Hildebrandt, 2002). Undoing `edits` together with `given` is taken to help. */
  private async fewest(one: Case, edits: Edit[], given: Edit[], care: number): Promise<Edit[]> {
    if (edits.length === 1) return edits;
    const [first, second] = [edits.slice(0, edits.length >> 1), edits.slice(edits.length >> 1)];
    if (await this.helps(one, [...given, ...first], care)) return this.fewest(one, first, given, care);
    if (care === 1 || (await this.helps(one, [...given, ...second], care)))
      return this.fewest(one, second, given, care);
    const ofFirst = await this.fewest(one, first, [...given, ...second], care);
    const culprits = [...ofFirst, ...(await this.fewest(one, second, [...given, ...ofFirst], care))];
    // A sound case that failed by chance has sent the search into both halves.
    for (const edit of culprits) {
      const others = culprits.filter((other) => other !== edit);
      if (await this.helps(one, [...given, ...others], care)) return this.fewest(one, others, given, care);
    }
    return culprits;
  }

  /** Fresh attempts with and without the edits, side by side, until Fisher's test tells them apart. */
  private async confirm(cases: Case[], edits: Edit[]): Promise<Finding<Case> | undefined> {
    let witnesses = cases.map((one) => ({ one, undone: 0, kept: 0 }));
    for (let round = 1; round <= MOST_ROUNDS; round++) {
      const some = witnesses.map(({ one }) => one);
      const [undone, kept] = [await this.attempt(some, edits), await this.attempt(some, [])];
      for (const [place, witness] of witnesses.entries()) {
        witness.undone += Number(undone[place]?.passed && undone[place].isUndone);
        witness.kept += Number(kept[place]?.passed);
      }
      // Another edit may have broken a witness.
      if (round > 1) witnesses = witnesses.filter((witness) => witness.undone > witness.kept);
      if (witnesses.length === 0) return undefined;
      const total = round * witnesses.length;
      const [hits = 0, otherHits = 0] = (['undone', 'kept'] as const).map((side) =>
        witnesses.reduce((sum, witness) => sum + witness[side], 0),
      );
      if (fisher({ hits: otherHits, count: total }, { hits, count: total }) <= ALPHA)
        return {
          cases: witnesses.map(({ one }) => one),
          edits,
          undone: { passed: hits, total },
          kept: { passed: otherHits, total },
        };
    }
    return undefined;
  }

  private async attempt(cases: Case[], edits: Edit[]): ReturnType<Probe<Case>> {
    const results = await this.probe(cases, edits);
    if (results.length < cases.length) throw new OutOfAttempts();
    return results;
  }
}

function hasAll({ edits }: Broken, some: Edit[]): boolean {
  return some.every(({ key }) => edits.some((edit) => edit.key === key));
}
