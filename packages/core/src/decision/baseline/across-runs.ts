import { plural } from '../../base/text/words.ts';
import type { Metric } from '../../measure/metrics/metrics.ts';
import type { Labels } from '../../measure/observation.ts';
import { zAbove } from '../../measure/statistics/distributions.ts';
import { momentsOf } from '../../measure/statistics/means.ts';
import { compareStrata, currentLevelOf, type Stratum } from '../../measure/statistics/stratified.ts';
import { labelOf } from '../../measure/summary/labels.ts';
import { tidy } from '../../measure/summary/scope.ts';
import type { Draw } from '../../report/case-result.ts';
import type { Evidence } from '../../report/evidence.ts';
import type { Outcome } from '../settling/history.ts';
import type { Inquiry } from '../settling/inquiry.ts';
import { type Trial, unitOf } from '../settling/trials.ts';
import type { MeasuredChange } from './sides.ts';

/** Past this share of errors, the pass rate must fall with them, as it does in a single pair of runs. */
const MOST_ERRORED = 0.05;
/** Each possible round takes a share of the chance of a false alarm. */
export const MOST_ROUNDS = 9;

export function callsPerRound({ all, isLive }: Inquiry): number {
  const callsOf = ({ observations }: Outcome): number => observations?.length ?? 1;
  return all.reduce((sum, { now, was }) => sum + callsOf(now) + (isLive ? callsOf(was) : 0), 0);
}

/** How many more times the whole suite may be run. */
export function roundsAllowed(allowed: number, planned: number): number {
  return Math.min(MOST_ROUNDS, Math.floor(allowed / Math.max(1, planned)));
}

/** How often the rounds could test the same fall. */
export function looksOf({ settling }: Evidence, inquiry: Inquiry): number {
  return 1 + roundsAllowed(settling?.allowed ?? 0, callsPerRound(inquiry));
}

/** Rounds and the history record only verdicts and quality. */
export function isSettledByRounds({ measure, statistic }: Metric): boolean {
  return (measure === 'passed' || measure === 'quality') && statistic === 'mean';
}

/**
 * The change in the pass rate or the mean quality over all whole runs of both sides. `undefined` when each has only
 * one. The chance of a false alarm is shared by all `looks` that the rounds could give.
 */
export function measureAcrossRuns(
  trials: Trial[],
  labels: Labels,
  metric: Metric,
  alpha: number,
  looks: number,
): MeasuredChange | undefined {
  if (!isSettledByRounds(metric)) return undefined;
  const { measure } = metric;
  const inScope = trials.filter(({ now }) => isWithinScope(now, labels));
  if (!inScope.some(({ runs }) => runs.before.length > 1 || runs.after.length > 1)) return undefined;
  const members = inScope.flatMap((trial) => {
    const [before = [], after = []] = [trial.runs.before, trial.runs.after].map((draws) =>
      draws.flatMap((draw) => outcomeIn(draw, measure, trial.now) ?? []),
    );
    return before.length > 0 && after.length > 0 ? { unit: unitOf(trial), before, after } : [];
  });
  const lost = inScope.filter(({ runs }) => runs.after.length === 0).length;
  if (members.length < 2 || (measure === 'passed' && lost > MOST_ERRORED * inScope.length)) return undefined;
  const units = new Map<string, Stratum>();
  for (const { unit, ...member } of members) units.set(unit, addStrata(units.get(unit), member));
  const { runs, inflation } = currentLevelOf([...units.values()]);
  const strata = [...units.values()].map(({ before, after }) => ({ before: before.slice(-runs), after }));
  const meanOf = (side: keyof Stratum): number =>
    tidy(strata.reduce((sum, one) => sum + momentsOf(one[side]).mean, 0) / members.length);
  const [before, after] = [meanOf('before'), meanOf('after')];
  const { p, variance } = compareStrata(strata, inflation);
  // A constant sample is not certainty: allow for one case that is off by the whole scale.
  const margin = (zAbove(alpha / 2) * Math.max(1, Math.sqrt(variance))) / members.length;
  const rounds = strata.reduce((most, one) => Math.max(most, one.after.length), 0);
  return {
    before,
    after,
    paired: true,
    rerun: rounds > 1,
    units: { before: strata.length, after: strata.length },
    p: { higher: Math.min(1, p.higher * looks), lower: Math.min(1, p.lower * looks) },
    // A rate or a score stays between 0 and 1.
    interval: { low: Math.max(-before, after - before - margin), high: Math.min(1 - before, after - before + margin) },
    method: `Cochran–Mantel–Haenszel test by case, on ${plural(runs, 'run')} of the baseline and ${rounds} now`,
  };
}

export function isWithinScope({ observations }: Outcome, labels: Labels): boolean {
  return Object.entries(labels).every(([field, value]) => labelOf(observations?.[0]?.labels ?? {}, field) === value);
}

function outcomeIn({ passed, total, quality }: Draw, measure: string, { repeats }: Outcome): number | undefined {
  return measure === 'quality' ? quality : Number(passed >= Math.min(total, repeats?.needed ?? total));
}

/** Adds a case to its unit, run by run from the latest. */
function addStrata(unit: Stratum | undefined, member: Stratum): Stratum {
  const add = (a: number[], b: number[]): number[] =>
    a.slice(-b.length).map((value, run, all) => value + (b.at(run - all.length) ?? 0));
  return unit ? { before: add(unit.before, member.before), after: add(unit.after, member.after) } : member;
}
