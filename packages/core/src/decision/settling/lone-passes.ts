// The test for cases with little history. Take a case that passed exactly as often as it ran on the base branch: once,
// if there is one baseline run. If nothing changed, those passes are as likely to fall in any of its attempts, so it
// is a coincidence when they all fall in the baseline. Cases that simply pass seldom show how common that is.

import { getOrCreate } from '../../base/maps.ts';
import { coincidence, unanimity } from '../../measure/statistics/coincidence.ts';
import { rarestArrangement } from '../../measure/statistics/distributions.ts';
import type { Outcome } from './history.ts';
import type { Inquiry } from './inquiry.ts';
import { attemptsOf, type Trial, unitOf } from './trials.ts';

/** It passed every time before, and never since. */
export function fitsBreak(trial: Trial): boolean {
  return trial.before.hits === trial.before.count && attemptsOf(trial).hits === 0 && !trial.failsOnBase;
}

/** More attempts could leave it with exactly as many passes as it has earlier runs. */
export function isOpen(trial: Trial): boolean {
  return trial.before.hits + attemptsOf(trial).hits <= trial.before.count && !keepsErroring(trial.now);
}

const MOST_ERRORS = 3;

/** Rerunning it further would only spend calls. */
export function keepsErroring({ reruns }: Outcome): boolean {
  return (reruns?.alone ?? []).filter((status) => status === 'errored' || status === 'unscored').length >= MOST_ERRORS;
}

/** How many reruns every open case has had. Only so many count, or suspects would have been looked at harder. */
export function depthOf(trials: Trial[]): number {
  return trials.filter(isOpen).reduce((least, { reruns }) => Math.min(least, reruns.length), Number.POSITIVE_INFINITY);
}

export function brokenByPattern({ byPattern, patternAlpha, steadyAlpha }: Inquiry): Trial[] {
  const depth = depthOf(byPattern);
  const telling = byPattern.filter(
    (trial) => !keepsErroring(trial.now) && trial.before.hits + attemptsOf(trial, depth).hits === trial.before.count,
  );
  if (depth === 0) return [];
  const isSure = patternPValue(telling, depth) <= patternAlpha || steadyPValue(telling, depth) <= steadyAlpha;
  return isSure ? telling.filter(fitsBreak) : [];
}

/** The p-value if each of these cases has had `depth` reruns. */
export function patternPValue(trials: Trial[], depth: number): number {
  const { hits, chances } = lonePassesOf(trials, depth);
  return coincidence(hits, chances);
}

/**
 * Where many cases always fail, the calls allow each only a rerun or two. That none of them passed is then evidence
 * too: cases that seldom pass would rarely give two lone passes, both in the baseline, and no other.
 */
function steadyPValue(trials: Trial[], depth: number): number {
  const { hits, chances } = lonePassesOf(trials, depth);
  const likeliest = chances.reduce((most, chance) => Math.max(most, chance), 0);
  return hits < 2 || hits < chances.length ? 1 : unanimity(hits, likeliest);
}

/** One case that passed once or twice has not passed reliably, however often it fails now. */
const FEWEST_PASSES_ALONE = 3;

export function canShowPattern(suspects: Trial[]): boolean {
  return new Set(suspects.map(unitOf)).size > 1 || suspects.some(({ before }) => before.count >= FEWEST_PASSES_ALONE);
}

/** How many units had all their passes in the baseline, and each unit's chance of that. */
function lonePassesOf(trials: Trial[], depth: number): { hits: number; chances: number[] } {
  const units = new Map<string, Trial[]>();
  for (const trial of trials) getOrCreate(units, unitOf(trial), () => []).push(trial);
  const chanceOf = ({ before, planned }: Trial): number =>
    rarestArrangement(before.count + planned.count + depth, before.count);
  const hits = [...units.values()].filter((members) => members.every(fitsBreak));
  return {
    hits: canShowPattern(hits.flat()) ? hits.length : 0,
    chances: [...units.values()].map((members) => Math.max(...members.map(chanceOf))),
  };
}
