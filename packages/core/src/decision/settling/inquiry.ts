// What its record says of each case. One test finds both breaks and, with passes and failures swapped, fixes.

import { groupBy } from '../../base/maps.ts';
import { weighBreaks } from '../../measure/statistics/breaks.ts';
import type { Proportion } from '../../measure/statistics/rates.ts';
import type { Policy } from '../../policy/policy.ts';
import type { Standing } from '../../report/case-result.ts';
import { RELIABLE_SHARE } from '../../report/draws.ts';
import type { Evidence } from '../../report/evidence.ts';
import { alphaOf } from '../significance.ts';
import { mostlyPassed } from './history.ts';
import { failsOnSameReplies, type Trial, unitOf } from './trials.ts';

export interface Finding extends Trial {
  standing?: Standing;
  /** It may have broken or been fixed, and more attempts would tell. */
  isOpen: boolean;
  /** That it did, if any case did. */
  chance: number;
}

export interface Inquiry {
  all: Finding[];
  /** No case has been seen to pass and fail on one side. */
  isSteady: boolean;
  isLive: boolean;
}

type Ruling = { is: 'confirmed' | 'open' | 'cleared'; chance: number };

/** The regression checks can raise a false alarm too, so cases get half of the policy's chance of one. */
const SHARE_OF_ALPHA = 0.5;
/** Once some case has surely broken, the likely ones are named, and are rerun until that is sure of each. */
const CHANCE = { likely: 0.75, sure: 0.99 };
/** An application's own code or tools may be flaky too, so a break on the same replies is tried live where it can be. */
const ATTEMPTS_AT_CODE = 4;

export function inquiryOf(trials: Trial[], { shard }: Evidence, policy: Policy, isLive: boolean): Inquiry {
  // Chance reaches odds of k at most once in k runs. A shard goes further, as the merge has more cases to allow for.
  const needed = (1 / (SHARE_OF_ALPHA * alphaOf(policy))) ** (shard ? 2 : 1);
  const known = trials.filter(({ before }) => before.count > 0);
  const ruleOn = (
    hasFlipped: (trial: Trial) => boolean,
    canFlip: typeof hasFlipped,
    view = (side: Proportion) => side,
  ) => {
    const flipped = new Set(known.filter((trial) => !trial.isEcho && hasFlipped(trial) && canFlip(trial)));
    if (flipped.size === 0) return [];
    const units = groupBy([...flipped], unitOf);
    const { odds, cases } = weighBreaks(
      known.map((trial) => ({
        before: view(trial.before),
        after: view(trial.after),
        canBreak: canFlip(trial),
        weight: 1 / ((flipped.has(trial) && units.get(unitOf(trial))?.length) || 1),
      })),
    );
    return known.flatMap((trial, at): [Trial, Ruling][] => {
      const [{ chance = 0, fitsChance = false } = {}, { hits, count }] = [cases[at], view(trial.after)];
      const isSure = policy.significance
        ? odds >= needed && chance >= CHANCE.likely && count > 1
        : trial.now.status === 'failed';
      // A rate between the two could take for ever to tell apart, so a second pass clears all but a likely break.
      const isCleared = hits > 1 ? fitsChance || chance < CHANCE.likely : hits > 0 && fitsChance && !shard;
      const is = isCleared ? 'cleared' : isSure ? 'confirmed' : 'open';
      return flipped.has(trial) ? [[trial, { is, chance }]] : [];
    });
  };
  // A baseline that can be rerun is not written off for one slip.
  const canBreak = ({ before, failsOnBase }: Trial): boolean =>
    !failsOnBase && (mostlyPassed(before) || (isLive && before.hits === 1 && before.count === 2));
  const rulings = new Map([
    ...ruleOn(fallsShort, canBreak),
    ...ruleOn(
      ({ now }) => now.status === 'passed',
      ({ before }) => before.hits === 0,
      swapped,
    ),
  ]);
  return {
    all: trials.map((trial) => {
      if (trial.before.count > 0 && /^(failed|errored)$/.test(trial.now.status) && failsOnSameReplies(trial))
        return { ...trial, standing: 'broken', isOpen: trial.after.count < ATTEMPTS_AT_CODE, chance: 1 };
      const ruling = rulings.get(trial);
      const { is, chance = 0 } = ruling ?? {};
      const isOpen = is === 'open' || (is === 'confirmed' && chance < CHANCE.sure);
      return { ...trial, standing: standingOf(trial, ruling), isOpen, chance };
    }),
    isSteady: !trials.some(wavers),
    isLive,
  };
}

/** It has both passed and failed on one side. */
export function wavers({ before, after }: Trial): boolean {
  return [before, after].some(({ hits, count }) => hits > 0 && hits < count);
}

/** A wrong answer, an error or a missing verdict. A case that no evaluator decides has none to miss. */
export function fallsShort({ now: { status, observations } }: Trial): boolean {
  return status === 'unscored' ? observations?.[0]?.measures?.passed !== undefined : status !== 'passed';
}

function swapped({ hits, count }: Proportion): Proportion {
  return { hits: count - hits, count };
}

function standingOf({ now, was, before, after }: Trial, ruling: Ruling | undefined): Standing | undefined {
  if (ruling?.is === 'confirmed') return now.status === 'passed' ? 'fixed' : 'broken';
  if (now.status === 'passed')
    return before.hits > 0 && before.hits < RELIABLE_SHARE * before.count ? 'flaky' : undefined;
  if (ruling?.is === 'open') return 'suspect';
  if (ruling && (now.status !== 'failed' || before.hits === before.count)) return 'cleared';
  if (now.status !== 'failed') return undefined;
  if (before.count === 0) return was.status === 'passed' ? 'suspect' : undefined;
  return before.hits + after.hits === 0 ? 'always-failing' : 'flaky';
}
