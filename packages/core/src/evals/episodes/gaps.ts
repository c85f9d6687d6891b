import type { Answer } from '../../scoring/evaluator.ts';
import type { ScoredAnswer } from '../../scoring/evaluators/score.ts';
import type { Scorer } from '../../scoring/evaluators/scorer.ts';
import { showsTools } from '../../trace/inside.ts';
import { repliesIn, toolStepsIn } from '../../trace/step.ts';
import type { ReadyCase } from '../ready.ts';
import type { Target } from '../target.ts';
import type { Episode } from './play.ts';
import { runsTools } from './script.ts';

// What can still be said of an episode that was not seen whole.

/** A model's reply holds all its calls, and so does an episode whose tools we ran. Anything else has to report them, or be seen. */
export function areToolsUnknown({ script, earlier = [] }: ReadyCase, target: Target, { replies }: Episode): boolean {
  if (target.kind === 'model') return false;
  if (runsTools(script) || (target.kind === 'saved' && toolStepsIn(earlier).length > 0)) return false;
  return replies.some(({ toolCalls, steps, unseen }) => toolCalls === undefined && (!showsTools(steps) || unseen));
}

/** The failure of a conversation that was cut short, if no further turn could have undone it. */
export async function failureSoFar(one: ReadyCase, answer: Answer, scorer: Scorer): Promise<ScoredAnswer | undefined> {
  if (repliesIn(answer.steps ?? []).length === 0) return undefined;
  const lasting = one.evaluators.filter(({ type, negate, required, written }) => {
    const mode = written.type === 'trajectory' ? written.mode : undefined;
    const isBan = negate ? type === 'tool_call' : mode === 'only' || mode === 'prerequisite';
    return (isBan || written.on === 'every_turn') && (required || one.threshold === undefined);
  });
  const scored = await scorer.score(answer, lasting);
  return scored.status === 'failed' ? scored : undefined;
}
