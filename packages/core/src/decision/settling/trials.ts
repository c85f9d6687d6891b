import type { Proportion } from '../../measure/statistics/rates.ts';
import type { CaseStatus, Draw } from '../../report/case-result.ts';
import { drawOf } from '../../report/draws.ts';
import { drawsUpTo, likenessOf, type Outcome, passesOf, sinceLastStep, turnsOf } from './history.ts';

/** All that is known of one case on one model, on both sides. */
export interface Trial {
  now: Outcome;
  was: Outcome;
  /** For the report to carry on. */
  history: Draw[];
  /** The whole runs of each side, oldest first. */
  runs: { before: Draw[]; after: Draw[] };
  /** The baseline's attempts that test the same thing. None, if an edit may explain a failure. */
  before: Proportion;
  /** The candidate's planned attempts. */
  planned: Proportion;
  /** Whether each rerun of the case alone passed, in order. */
  reruns: boolean[];
  /** It fails on the base branch now, whatever it did earlier. */
  failsOnBase: boolean;
}

export interface Trials {
  all: Trial[];
  /** No case has been seen to pass and fail by chance. */
  isSteady: boolean;
}

/** `isLive` says that the baseline was run just now, so that its reruns are a part of this comparison. */
export function trialsOf(pairs: { was: Outcome; now: Outcome }[], isLive: boolean): Trials {
  const broken = pairs.filter(({ was }) => was.standing === 'broken').length;
  const isIncident = broken > 1 && broken > pairs.length / 2;
  const drawn = pairs.map((pair) => ({ ...pair, draws: drawsUpTo(pair.was, isIncident) }));
  const isSteady = !drawn.some(({ was, now, draws }) => turnsOf(draws).length > 1 || wavers(was) || wavers(now));
  const all = drawn.map(({ was, now, draws }): Trial => {
    const likeness = likenessOf(was, now);
    const level = sinceLastStep(draws, isSteady);
    const { alone, rounds = [] } = (isLive && was.reruns) || {};
    const rerun = verdictsOf(alone).map((passed) => ({ passed: Number(passed), total: 1 }));
    return {
      now,
      was,
      history: likeness === 'unchanged' ? draws : [],
      runs: {
        before: [...(likeness === 'unchanged' ? level : [drawOf(was)]), ...rounds].filter(({ total }) => total > 0),
        after: [drawOf(now), ...(now.reruns?.rounds ?? [])].filter(({ total }) => total > 0),
      },
      before: passesOf(likeness === 'edited' ? [] : [...level, ...rerun]),
      planned: passesOf([drawOf(now)]),
      reruns: verdictsOf(now.reruns?.alone),
      failsOnBase: was.status === 'failed' && !was.reruns?.alone?.includes('passed'),
    };
  });
  return { all, isSteady };
}

/** The candidate's planned attempts, with up to `depth` reruns. */
export function attemptsOf({ planned, reruns }: Trial, depth = reruns.length): Proportion {
  const counted = reruns.slice(0, depth);
  return { hits: planned.hits + counted.filter(Boolean).length, count: planned.count + counted.length };
}

/** Cases that share a cluster are one unit of evidence, as are the results of one case on several models. */
export function unitOf({ now }: Trial): string {
  const cluster = now.observations?.[0]?.cluster;
  return cluster === undefined ? `case ${now.id}` : `cluster ${cluster}`;
}

function verdictsOf(statuses: CaseStatus[] = []): boolean[] {
  return statuses.filter((status) => status === 'passed' || status === 'failed').map((status) => status === 'passed');
}

function wavers(result: Outcome): boolean {
  const { hits, count } = passesOf([drawOf(result), ...(result.reruns?.rounds ?? [])]);
  const verdicts = verdictsOf(result.reruns?.alone);
  return (hits > 0 || verdicts.includes(true)) && (hits < count || verdicts.includes(false));
}
