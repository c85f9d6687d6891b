import { getOrCreate } from '../../base/maps.ts';
import type { Proportion } from './rates.ts';
/** One answer's score, with whether people called the answer good. */
export interface Rated {
  score: number;
  isGood: boolean;
}

interface Level {
  score: number;
  good: number;
  bad: number;
}

/** How many good and bad answers have each score, lowest first. */
function levelsOf(rated: readonly Rated[]): Level[] {
  const levels = new Map<number, Level>();
  for (const { score, isGood } of rated)
    getOrCreate(levels, score, () => ({ score, good: 0, bad: 0 }))[isGood ? 'good' : 'bad']++;
  return [...levels.values()].sort((a, b) => a.score - b.score);
}

/** The chance that a good answer outscores a bad one, a tie counting half. `undefined` without both. */
export function auroc(rated: readonly Rated[]): number | undefined {
  let [wins, below] = [0, 0];
  for (const { good, bad } of levelsOf(rated)) {
    wins += good * (below + bad / 2);
    below += bad;
  }
  const pairs = below * (rated.length - below);
  return pairs > 0 ? wins / pairs : undefined;
}

/** Cohen's kappa between people's verdicts and an evaluator's, from its two kinds of mistake. */
export function kappa(badPassed: Proportion, goodFailed: Proportion): number {
  const total = badPassed.count + goodFailed.count;
  const passed = badPassed.hits + goodFailed.count - goodFailed.hits;
  const byChance = (passed * badPassed.count + (total - passed) * goodFailed.count) / total;
  return 1 - (badPassed.hits + goodFailed.hits) / byChance;
}

/** The lowest passing score with the least sum of the two shares of mistakes (Youden's J). `undefined` if none beats chance. */
export function bestThreshold(rated: readonly Rated[]): number | undefined {
  const levels = levelsOf(rated);
  const allBad = levels.reduce((sum, { bad }) => sum + bad, 0);
  let [best, bestGain, gain] = [0, 0, 0];
  for (const [at, { good, bad }] of levels.entries()) {
    gain += bad * (rated.length - allBad) - good * allBad;
    if (gain > bestGain) [best, bestGain] = [at, gain];
  }
  const [failing, passing] = [levels[best], levels[best + 1]];
  return bestGain > 0 && failing && passing ? roundestBetween(failing.score, passing.score) : undefined;
}

/** Near the middle, with the fewest decimals, above `low` and up to `high`. */
function roundestBetween(low: number, high: number): number {
  const candidates = Array.from({ length: 12 }, (_, digits) => Number(((low + high) / 2).toFixed(digits + 1)));
  return candidates.find((value) => value > low && value <= high) ?? high;
}
