import { chiSquareAbove, zAbove } from './distributions.ts';
import { momentsOf } from './means.ts';

/** The mean of one run, and how many independent samples it is worth. */
export interface RunMean {
  mean: number;
  count: number;
}

/** How unlikely a difference between runs must be to count as a step, or as variation beyond chance. */
const STEP_ALPHA = 0.002;
const VARIATION_ALPHA = 0.005;
/** A few runs say little about their own spread, so it is drawn towards that of chance with this weight. */
const PRIOR_RUNS = 10;

/**
 * The runs since the last step as one sample, made smaller by how much they vary (Cochran's Q). `undefined` where they
 * go up and down by more than chance allows, step or no step. `variance` is that of one value.
 */
export function poolRuns(
  runs: RunMean[],
  variance: number,
): (RunMean & { runs: number; inflation: number }) | undefined {
  const start = lastStep(runs, variance);
  const scatter = (some: RunMean[]): number => {
    const { mean } = meanOf(some);
    return variance > 0 ? some.reduce((sum, run) => sum + (run.count * (run.mean - mean) ** 2) / variance, 0) : 0;
  };
  const level = runs.slice(start);
  const freedom = runs.length - (start > 0 ? 2 : 1);
  const q = scatter(runs.slice(0, start)) + scatter(level);
  const varies = freedom > 0 && q > chiSquareAbove(VARIATION_ALPHA, freedom);
  if (varies && !isTrending(runs.map(({ mean }) => mean))) return undefined;
  const inflation = Math.max(1, (scatter(level) + PRIOR_RUNS) / (level.length - 1 + PRIOR_RUNS));
  return { ...meanOf(level), runs: level.length, inflation };
}

/** Whether each value stays close to the one before, as after steps and unlike in noise (von Neumann's ratio). */
export function isTrending(values: number[]): boolean {
  const steps = values.slice(1).reduce((sum, value, at) => sum + (value - (values[at] ?? 0)) ** 2, 0);
  return steps / (values.length - 1) < momentsOf(values).variance;
}

/** Where the latest level starts, by binary segmentation. */
function lastStep(runs: RunMean[], variance: number): number {
  let best = { at: 0, z: zAbove(STEP_ALPHA / 2) };
  for (let at = 1; at < runs.length; at += 1) {
    const [earlier, later] = [meanOf(runs.slice(0, at)), meanOf(runs.slice(at))];
    const z = Math.abs(later.mean - earlier.mean) / Math.sqrt(variance * (1 / earlier.count + 1 / later.count));
    if (z > best.z) best = { at, z };
  }
  return best.at === 0 ? 0 : best.at + lastStep(runs.slice(best.at), variance);
}

export function meanOf(runs: RunMean[]): RunMean {
  const count = runs.reduce((sum, run) => sum + run.count, 0);
  return { count, mean: runs.reduce((sum, run) => sum + run.mean * run.count, 0) / count };
}
