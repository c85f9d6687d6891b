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

/** Runs in order, and the variance of one of their values. */
export interface Series {
  runs: RunMean[];
  variance: number;
}

/** The runs since the last step as one sample, and by how much their differences inflate its variance. */
export function poolRuns({ runs, variance }: Series): RunMean & { runs: number; inflation: number } {
  const level = runs.slice(lastStep(runs, variance));
  const inflation = Math.max(1, (scatterOf(level, variance) + PRIOR_RUNS) / (level.length - 1 + PRIOR_RUNS));
  return { ...meanOf(level), runs: level.length, inflation };
}

/** How many times the variance of chance the runs show apart from one step, if that is beyond chance, and otherwise 1. */
export function excessOf({ runs, variance }: Series): number {
  const start = lastStep(runs, variance);
  const freedom = runs.length - (start > 0 ? 2 : 1);
  const scatter = scatterOf(runs.slice(0, start), variance) + scatterOf(runs.slice(start), variance);
  return freedom > 0 && scatter > chiSquareAbove(VARIATION_ALPHA, freedom) ? scatter / freedom : 1;
}

/** Cochran's Q. */
function scatterOf(runs: RunMean[], variance: number): number {
  const { mean } = meanOf(runs);
  return variance > 0 ? runs.reduce((sum, run) => sum + (run.count * (run.mean - mean) ** 2) / variance, 0) : 0;
}

/** Whether each value stays close to the one before, as after steps and unlike in noise (von Neumann's ratio). */
export function isTrending(values: number[]): boolean {
  const steps = values.slice(1).reduce((sum, value, at) => sum + (value - (values[at] ?? 0)) ** 2, 0);
  return steps / (values.length - 1) < momentsOf(values).variance;
}

/** Where the latest level starts, by binary segmentation. A step must stand out from the variation on its two sides. */
function lastStep(runs: RunMean[], variance: number): number {
  let best = { at: 0, z: zAbove(STEP_ALPHA / 2) };
  for (let at = 1; at < runs.length; at += 1) {
    const [earlier, later] = [meanOf(runs.slice(0, at)), meanOf(runs.slice(at))];
    const scatter = scatterOf(runs.slice(0, at), variance) + scatterOf(runs.slice(at), variance);
    const spread = variance * Math.max(1, scatter / Math.max(1, runs.length - 2));
    const z = Math.abs(later.mean - earlier.mean) / Math.sqrt(spread * (1 / earlier.count + 1 / later.count));
    if (z > best.z) best = { at, z };
  }
  return best.at === 0 ? 0 : best.at + lastStep(runs.slice(best.at), variance);
}

export function meanOf(runs: RunMean[]): RunMean {
  const count = runs.reduce((sum, run) => sum + run.count, 0);
  return { count, mean: runs.reduce((sum, run) => sum + run.mean * run.count, 0) / count };
}
