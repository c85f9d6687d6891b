import { percentileOf } from '../summary/histogram.ts';
import { type Moments, momentsOf, pooledSpread, tTest } from './means.ts';

/** With fewer runs, their spread is too uncertain to let any regression through. */
export const MIN_HISTORY_RUNS = 5;
export const MAX_HISTORY_RUNS = 20;

/** How unlikely a step in the history must be to count as a change of level and not as drift. */
const STEP_ALPHA = 0.001;

/** An incident is a run at least this many times slower or faster than usual, and this many deviations out. */
const INCIDENT = { factor: 1.5, deviations: 5 };
/** Turns a median absolute deviation into the standard deviation of a normal sample. */
const MAD_SCALE = 1.4826;

export interface Drift {
  runs: number;
  /** The typical variation from run to run, as a share. */
  spread: number;
  p: { higher: number; lower: number };
}

/**
 * Whether `value` stands out from earlier runs: a t prediction interval, on logarithms since drift multiplies.
 * `span` is how many such runs the value itself covers.
 */
export function compareWithHistory(history: readonly number[], value: number, span = 1): Drift | undefined {
  if (history.length < MIN_HISTORY_RUNS || Math.min(value, ...history) <= 0) return undefined;
  const runs = withoutIncidents(history.map(Math.log));
  if (runs.length < MIN_HISTORY_RUNS) return undefined;
  const { level, variance, degreesOfFreedom } = currentLevel(runs);
  const spread = { standardError: Math.sqrt(variance * (1 / span + 1 / level.count)), degreesOfFreedom };
  const change = Math.log(value) - level.mean;
  return {
    runs: runs.length,
    spread: Math.expm1(Math.sqrt(variance)),
    p: { higher: tTest(change, spread), lower: tTest(-change, spread) },
  };
}

/**
 * For a series that wanders, and so has no level: whether the move to `value` stands out from the moves between earlier
 * runs. A move far beyond the others was a change to the application. `within` is added to their variance.
 */
export function compareWithMoves(history: readonly number[], value: number, within = 0): Drift | undefined {
  if (history.length < MIN_HISTORY_RUNS || Math.min(value, ...history) <= 0) return undefined;
  const moves = [...history.slice(1), value].map((next, at) => Math.log(next / (history[at] ?? next)));
  const change = moves.pop() ?? 0;
  const reach = INCIDENT.deviations * MAD_SCALE * medianOf(moves.map(Math.abs));
  const usual = moves.filter((move) => Math.abs(move) <= reach);
  const variance = momentsOf(usual.map((move) => move * move)).mean;
  return { runs: history.length, ...driftOf(change, variance + within, usual.length) };
}

/** `change` is a difference of logarithms, and `variance` what drift gives it. */
export function driftOf(change: number, variance: number, degreesOfFreedom: number): Omit<Drift, 'runs'> {
  const spread = { standardError: Math.sqrt(variance), degreesOfFreedom };
  return {
    spread: Math.expm1(spread.standardError),
    p: { higher: tTest(change, spread), lower: tTest(-change, spread) },
  };
}

function medianOf(values: number[]): number {
  return percentileOf(
    values.toSorted((a, b) => a - b),
    0.5,
  );
}

/** One outage would widen the spread until anything passed. The latest runs stay, as they may be a new level. */
function withoutIncidents(runs: number[]): number[] {
  const median = medianOf(runs);
  const deviation = MAD_SCALE * medianOf(runs.map((run) => Math.abs(run - median)));
  const reach = Math.max(Math.log(INCIDENT.factor), INCIDENT.deviations * deviation);
  const isUsual = (run: number): boolean => Math.abs(run - median) <= reach;
  const lastUsual = runs.findLastIndex(isUsual);
  return runs.filter((run, index) => index > lastUsual || isUsual(run));
}

/**
 * The base branch may itself have become faster or slower. Then the runs since that step set the level, and the
 * runs on both sides of it still show the spread.
 */
function currentLevel(runs: number[]): { level: Moments; variance: number; degreesOfFreedom: number } {
  const splits = runs.slice(1).map((_, index) => {
    const [earlier, later] = [momentsOf(runs.slice(0, index + 1)), momentsOf(runs.slice(index + 1))];
    const spread = pooledSpread(earlier, later);
    const variance = spread.standardError ** 2 / (1 / earlier.count + 1 / later.count);
    const p = 2 * tTest(Math.abs(later.mean - earlier.mean), spread);
    return { level: later, variance, degreesOfFreedom: spread.degreesOfFreedom, p };
  });
  const step = splits.reduce((best, split) => (split.p < best.p ? split : best));
  if (step.p < STEP_ALPHA) return step;
  const level = momentsOf(runs);
  return { level, variance: level.variance, degreesOfFreedom: level.count - 1 };
}
