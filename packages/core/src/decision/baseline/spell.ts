// A provider's bad spell: failures that bunch in time, in cases that pass when they are rerun.

import { hypergeometricTail } from '../../measure/statistics/distributions.ts';
import { fisher, type Proportion } from '../../measure/statistics/rates.ts';
import { RELIABLE_SHARE } from '../../report/draws.ts';
import { passesOf, rerunsOf } from '../settling/history.ts';
import type { Finding } from '../settling/inquiry.ts';
import { isVerdict } from '../settling/trials.ts';

/** How seldom chance may bunch the failures of a run like this. */
const SPELL_ALPHA = 0.01;

/** With fewer passes on record, cases that slip together may just be a topic on which the model is flaky. */
const FEWEST_PASSES = 4;

/** The cases that failed in a spell, which took either the whole of the planned calls or a stretch of them. */
export function spellIn(all: Finding[]): Finding[] {
  const { slips, planned, later } = slipsOf(all);
  if (fisher(later, planned) <= SPELL_ALPHA) return slips;
  const burst = burstOfSlips(all);
  return [...new Set([...burstIn(all, isStray), ...(burst.some(isLittleKnown) ? [] : burst)])];
}

/** The cases that `left` more reruns could show to have met a spell, where those so far look like it. */
export function mayHaveMetSpell(all: Finding[], left: number): Finding[] {
  const { slips, planned, later } = slipsOf(all);
  if (slips.length === 0 || spellIn(all).length > 0) return [];
  const calls = Math.min(planned.count, later.count + left);
  const hoped = { hits: (later.hits / later.count) * calls, count: calls };
  return later.count < calls && fisher(hoped, planned) <= SPELL_ALPHA ? slips : burstOfSlips(all).filter(isLittleKnown);
}

function isLittleKnown({ before, after }: Finding): boolean {
  return before.hits + after.hits < FEWEST_PASSES;
}

/** It had no answer or no verdict, and each rerun had one. That says as much in a flaky case as in a steady one. */
export function isStray({ now }: Finding): boolean {
  return !isVerdict(now.status) && now.reruns?.alone?.every(isVerdict) === true;
}

function hasSlipped({ now, standing }: Finding): boolean {
  const isDecided = standing !== 'broken' && standing !== 'suspect';
  return now.status !== 'passed' && isDecided && now.reruns?.alone?.includes('passed') === true;
}

/** Those that pass reliably on the base branch. Any other has its own reason to fail. */
function steadyOf(all: Finding[]): Finding[] {
  return all.filter(({ before }) => before.count > 0 && before.hits >= RELIABLE_SHARE * before.count);
}

/** How many steady cases failed now, and how many of their reruns did. */
function slipsOf(all: Finding[]): { slips: Finding[]; planned: Proportion; later: Proportion } {
  const steady = steadyOf(all);
  const slips = steady.filter(hasSlipped);
  const { hits, count } = passesOf(slips.flatMap(({ now }) => rerunsOf(now, true)));
  return { slips, planned: { hits: slips.length, count: steady.length }, later: { hits: count - hits, count } };
}

function burstOfSlips(all: Finding[]): Finding[] {
  const decided = steadyOf(all).filter((one) => one.now.status === 'passed' || hasSlipped(one));
  const burst = burstIn(decided, hasSlipped);
  // Cases on one topic stand together too, and a change can make them all flaky. Their reruns then go on failing.
  const reruns = passesOf(burst.flatMap(({ now }) => rerunsOf(now, true)));
  return reruns.hits >= RELIABLE_SHARE * reruns.count ? burst : [];
}

/** The stretch with the most hits beyond their usual rate (Kadane's algorithm), if chance cannot explain it. */
function burstIn(inOrder: Finding[], isHit: (one: Finding) => boolean): Finding[] {
  const total = inOrder.filter(isHit).length;
  let best = { start: 0, end: 0, hits: 0, score: 0 };
  let open = best;
  for (const [at, one] of inOrder.entries()) {
    const { start, hits, score } = open.score > 0 ? open : { start: at, hits: 0, score: 0 };
    const hit = Number(isHit(one));
    open = { start, end: at + 1, hits: hits + hit, score: score + hit - total / inOrder.length };
    if (open.score > best.score) best = open;
  }
  // It could have begun at any call.
  const p = inOrder.length * hypergeometricTail(best.hits, inOrder.length, total, best.end - best.start);
  return p <= SPELL_ALPHA ? inOrder.slice(best.start, best.end).filter(isHit) : [];
}
