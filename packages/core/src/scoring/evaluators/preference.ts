import type { WrittenEvaluator } from '../../policy/evaluator-file.ts';
import { CLEAREST, type Judged, SCORE_OF_OUTCOME } from '../../report/preference.ts';
import { repliesIn, textIn, toolCallsIn, toolStepsIn } from '../../trace/step.ts';
import type { Evaluate, Rival, Verdict } from '../evaluator.ts';
import { type Judges, NoVerdict } from '../judges/judges.ts';
import { conversationOf } from '../judges/metrics.ts';
import { type Choice, readChoice } from '../judges/replies.ts';
import { chooseBy } from '../judges/tasks.ts';
import { settingError, textValue } from './definition.ts';

const USUAL_CRITERION = 'Which answer is more correct, and more useful to the person who asked?';

/** For the new answer, when the judge saw it in second place. */
const POINTS: Record<Choice['better'], number> = { A: -1, neither: 0, B: 1 };

const REASONS: Record<Judged['outcome'], string> = {
  win: 'The judge preferred the new answer in both orders.',
  loss: "The judge preferred the baseline's answer in both orders.",
  tie: 'The judge preferred neither answer.',
};

/** Asks in both orders, so that a judge's liking for a place cannot become a win or a loss. */
export function preference(written: WrittenEvaluator, judges: Judges): Evaluate {
  refuseSettingsOfScores(written);
  const task = chooseBy(
    written.value === undefined ? USUAL_CRITERION : textValue(written, 'what makes an answer better'),
  );

  return async (answer) => {
    const { rival, contexts, reference, references } = answer;
    if (!rival) throw new NoVerdict("There is no baseline's answer to compare with.");
    if (isBlank(answer) || isBlank(rival)) return verdictOnBlank(answer, rival);

    const isConversation = [answer, rival].some(isMoreThanText);
    const [before, now] = [rival, answer].map(({ response, steps = [] }) =>
      isConversation ? conversationOf(steps) : response,
    );
    // One side's wording of the prompt would favour the answer that was written to it.
    const wordings = [...new Set([answer.question, rival.question].flatMap((text) => text ?? []))].sort();
    const background = {
      question: isConversation ? undefined : wordings.length > 1 ? wordings : wordings[0],
      contexts,
      reference: references ?? reference,
    };
    const forward = await judges.ask(task, { ...background, A: before, B: now }, readChoice);
    const backward = await judges.ask(task, { ...background, A: now, B: before }, readChoice);
    return verdictOf(forward, backward, lengthOf(answer) - lengthOf(rival));
  };
}

/** What an answer said and did. The results of its tools are not its own, and may hold a time or a random id. */
export function gistOf({ response, steps = [] }: Rival): unknown[] {
  const replies = repliesIn(steps);
  return [replies.length > 1 ? replies.map(({ text }) => text ?? '') : response, toolCallsIn(steps)];
}

function verdictOf(forward: Choice, backward: Choice, addedLength: number): Verdict {
  const [asSecond, asFirst] = [POINTS[forward.better], -POINTS[backward.better]];
  if (asSecond !== asFirst) {
    const reason = 'The verdict changed with the order of the answers, so it is a tie.';
    return found({ outcome: 'tie', leant_to: asFirst > asSecond ? 'first' : 'second' }, reason);
  }
  if (asSecond === 0) return found({ outcome: 'tie' }, REASONS.tie);
  const outcome = asSecond > 0 ? 'win' : 'loss';
  const clarity = Number(forward.isLarge) + Number(backward.isLarge);
  const longer_won = addedLength === 0 ? undefined : Math.sign(addedLength) === asSecond;
  const detail = forward.reason && `With the old answer as A and the new as B: ${forward.reason}`;
  return { ...found({ outcome, clarity, longer_won }, REASONS[outcome]), detail };
}

/** No model need be paid to say that something beats nothing. */
function verdictOnBlank(answer: Rival, rival: Rival): Verdict {
  if (!isBlank(rival)) return found({ outcome: 'loss', clarity: CLEAREST }, 'The new answer is empty.');
  if (!isBlank(answer)) return found({ outcome: 'win', clarity: CLEAREST }, "The baseline's answer is empty.");
  throw new NoVerdict('Both answers are empty.');
}

function found(judged: Judged, reason: string): Verdict {
  return { score: SCORE_OF_OUTCOME[judged.outcome], reason, judged };
}

function isMoreThanText({ steps = [] }: Rival): boolean {
  return repliesIn(steps).length > 1 || toolStepsIn(steps).length > 0;
}

function lengthOf(answer: Rival): number {
  return (isMoreThanText(answer) ? textIn(answer.steps ?? []) : answer.response).trim().length;
}

export function isBlank(answer: Rival): boolean {
  return lengthOf(answer) === 0 && toolStepsIn(answer.steps ?? []).length === 0;
}

function refuseSettingsOfScores(written: WrittenEvaluator): void {
  if (written.turn !== undefined) throw settingError(written, 'compares whole conversations. Move it to the case.');
  const key = (['threshold', 'negate', 'on'] as const).find((one) => written[one] !== undefined);
  if (!key) return;
  const remedy =
    key === 'on' ? 'It compares whole conversations.' : 'It passes or fails no case. For a limit, set max_loss_rate.';
  throw settingError(written, `takes no "${key}". ${remedy}`);
}
