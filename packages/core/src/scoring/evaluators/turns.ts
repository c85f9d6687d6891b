import type { WrittenEvaluator } from '../../policy/evaluator-file.ts';
import { textIn, toolCallsIn, turnsIn } from '../../trace/step.ts';
import type { Answer } from '../evaluator.ts';
/** One answer that an evaluator is to check. `answer` is absent for a turn that never took place. */
export interface View {
  turn?: number;
  answer?: Answer;
}

/** The whole answer, or else the turns of its conversation that the evaluator is about. */
export function viewsOf(answer: Answer, { on, turn }: Pick<WrittenEvaluator, 'on' | 'turn'>): View[] {
  if (turn === undefined && (on !== 'every_turn' || !answer.steps)) return [{ answer }];
  const views = turnsIn(answer.steps ?? []).map((steps, index): View => {
    const [first] = steps;
    const question = first?.kind === 'user' ? first.text : answer.question;
    const files = answer.files?.filter(({ turn: sent = 0 }) => sent <= index + 1);
    return {
      turn: index + 1,
      answer: { ...answer, question, files, response: textIn(steps), toolCalls: toolCallsIn(steps), steps },
    };
  });
  if (turn !== undefined) return [views[turn - 1] ?? { turn }];
  const answered = views.filter((view) => view.answer?.steps?.some(({ kind }) => kind !== 'user'));
  return answered.length > 1 ? answered : [{ answer: answered[0]?.answer ?? answer }];
}
