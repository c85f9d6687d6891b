import type { Rerun } from '../../report/settling.ts';
import { type Inquiry, isSuspect } from './inquiry.ts';
import { depthOf, fitsBreak, isOpen, keepsErroring, patternPValue } from './lone-passes.ts';
import { attemptsOf, type Trial } from './trials.ts';

/** Suspects get this many reruns before any other case does, since most are cleared by then. */
const HEAD_START = 2;

/** The next single attempts that could confirm or clear a suspect, within `left` calls. */
export function rerunsOfSuspects(inquiry: Inquiry, left: number, isShard: boolean): Rerun[] {
  const withHistory = rerunsByHistory(inquiry, left);
  return withHistory.length > 0
    ? withHistory
    : rerunsByPattern(inquiry, left, isShard).map((trial) => rerunOf(trial, 'candidate'));
}

/** When calls are short, a few suspects are seen through: half-tested, none could be confirmed. */
function rerunsByHistory(inquiry: Inquiry, left: number): Rerun[] {
  const { attempts, isLive } = inquiry;
  const open = inquiry.byHistory
    .filter((trial) => isSuspect(trial, inquiry) && !keepsErroring(trial.now) && !(isLive && keepsErroring(trial.was)))
    .map((trial) => ({
      trial,
      candidate: Math.max(0, attempts - attemptsOf(trial).count),
      baseline: isLive ? Math.max(0, attempts - trial.before.count) : 0,
    }))
    .sort((a, b) => a.candidate - b.candidate);
  const reruns: Rerun[] = [];
  let reserved = 0;
  for (const { trial, ...needs } of open) {
    if (reruns.length > 0 && reserved + needs.candidate + needs.baseline > left) break;
    reserved += needs.candidate + needs.baseline;
    for (const side of ['candidate', 'baseline'] as const) if (needs[side] > 0) reruns.push(rerunOf(trial, side));
  }
  return reruns.slice(0, left);
}

/** The other open cases are rerun only if the suspects could reach a verdict. A shard cannot know, so it always does. */
function rerunsByPattern({ byPattern, patternAlpha, attempts }: Inquiry, left: number, isShard: boolean): Trial[] {
  // Two cases must be able to reach the level.
  const deepest = Math.max(attempts - 1, Math.ceil(Math.sqrt(1 / patternAlpha)));
  const open = byPattern.filter(isOpen);
  const suspects = open.filter(fitsBreak);
  const shortOf = (trials: Trial[], depth: number): Trial[] => trials.filter(({ reruns }) => reruns.length < depth);
  const suspectsAlone = shortOf(suspects, attempts - 1).slice(0, left);
  if (!isShard && patternPValue(suspects, deepest) > patternAlpha) return suspectsAlone;
  const unseen = shortOf(suspects, HEAD_START);
  if (unseen.length > 0 && HEAD_START * open.length <= left) return unseen;
  const level = shortOf(open, Math.min(deepest, depthOf(open) + 1));
  return level.length <= left ? level : suspectsAlone;
}

export function rerunOf({ now, was }: Trial, side: Rerun['side'], kind: Rerun['kind'] = 'alone'): Rerun {
  const { id, model = '', variant } = side === 'candidate' ? now : was;
  return { id, model, variant, side, kind };
}
