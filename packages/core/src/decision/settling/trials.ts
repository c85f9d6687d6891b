import type { Proportion } from '../../measure/statistics/rates.ts';
import type { CaseStatus, Draw } from '../../report/case-result.ts';
import { drawOf, errorsOf, type PastRuns } from '../../report/draws.ts';
import { likenessOf, type Outcome, passesOf, rerunsOf, runsUpTo } from './history.ts';

/** All that is known of one case on one model, on both sides. */
export interface Trial {
  now: Outcome;
  was: Outcome;
  /** For the report to carry on. */
  history?: PastRuns;
  /** The whole runs of each side, oldest first. */
  runs: { before: Draw[]; after: Draw[] };
  /** The baseline's attempts that test the same thing, with its reruns. None, if an edit may explain a failure. */
  before: Proportion;
  after: Proportion;
  /** It fails in this way on the base branch now, whatever it did earlier. */
  failsOnBase: boolean;
  /** It got the baseline's recorded replies, and fared as it did there. That is the same draw, and no further evidence. */
  isEcho: boolean;
}

/** `isLive` says that the baseline was run just now, so that its rounds are a part of this comparison. */
export function trialOf(was: Outcome, now: Outcome, isLive: boolean): Trial {
  const [past, likeness] = [runsUpTo(was), likenessOf(was, now)];
  const level = past.draws.slice(past.draws.length - (past.sinceBreak ?? past.draws.length));
  // An error says nothing of a wrong answer, so errors count only for a case that has one to explain.
  const withErrors = now.status === 'errored' || (now.status === 'passed' && was.status === 'errored');
  const errors = withErrors ? past.errors.reduce((sum, count) => sum + count, 0) : 0;
  const failsAlike = was.status === 'failed' || (was.status !== 'passed' && was.status === now.status);
  const hasStayedDown = was.standing === 'suspect' || passesOf([drawOf(was), ...rerunsOf(was)]).hits === 0;
  const whole = (draws: Draw[], rounds: Draw[] = []): Draw[] => [...draws, ...rounds].filter(({ total }) => total > 0);
  const isEcho =
    now.replay?.answers === 'all' && now.status === was.status && drawOf(now).passed === drawOf(was).passed;
  return {
    now,
    was,
    isEcho,
    history: likeness === 'unchanged' ? past : undefined,
    runs: {
      before: whole(likeness === 'unchanged' && !isEcho ? level : [drawOf(was)], isLive ? was.reruns?.rounds : []),
      after: whole([drawOf(now)], now.reruns?.rounds),
    },
    before: likeness === 'edited' ? passesOf([]) : passesOf([...level, ...rerunsOf(was, withErrors)], errors),
    after: passesOf(isEcho ? [] : [drawOf(now), ...rerunsOf(now, withErrors)], withErrors ? errorsOf(now) : 0),
    failsOnBase: failsAlike && (isEcho || hasStayedDown),
  };
}

/** It passed on these very replies in the baseline, so the model's noise is not what makes it fail. */
export function failsOnSameReplies({ now, was, after }: Trial): boolean {
  return now.replay?.answers === 'all' && !now.replay.judged_live && was.status === 'passed' && after.hits === 0;
}

/** Cases that share a cluster are one unit of evidence, as are the results of one case on several models. */
export function unitOf({ now }: Trial): string {
  const cluster = now.observations?.[0]?.cluster;
  return cluster === undefined ? `case ${now.id}` : `cluster ${cluster}`;
}

export function isVerdict(status: CaseStatus): boolean {
  return status === 'passed' || status === 'failed';
}

/** One call in ten failing would do this to one case in a thousand. */
const ERRORS_IN_A_ROW = 3;

export function keepsErroring({ reruns }: Outcome): boolean {
  const latest = reruns?.alone?.slice(-ERRORS_IN_A_ROW) ?? [];
  return latest.length === ERRORS_IN_A_ROW && !latest.some(isVerdict);
}
