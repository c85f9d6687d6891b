import { GateError } from '../base/errors.ts';
import type { Source } from '../base/source.ts';
import { readHistory, stepsOfHistory } from './episodes/history.ts';
import type { EvalCase } from './eval-case.ts';
import type { Row, SavedAnswer } from './rows/row.ts';
import type { Target } from './target.ts';

/** By case id. */
export type SavedAnswers = Map<string, SavedAnswer>;

/** Saved answers stand in for a model, so that they take the same path as live ones. */
export function savedTarget(answers: SavedAnswers): Pick<Target, 'call'> {
  return {
    async call({ caseId = '' }) {
      const { source: _source, tool_calls, ...saved } = answers.get(caseId) ?? {};
      if (isAnswered(answers.get(caseId)))
        return { observation: { response: '', ...saved, labels: {}, status: 'success' }, toolCalls: tool_calls };
      return {
        observation: { labels: {}, status: 'error', error_type: 'missing_answer' },
        error: 'No answer was saved.',
      };
    },
  };
}

export function unexpectedAnswers(cases: { id: string }[], answers: SavedAnswers): { id: string; source: Source }[] {
  const known = new Set(cases.map(({ id }) => id));
  return [...answers].filter(([id]) => !known.has(id)).map(([id, { source }]) => ({ id, source }));
}

export function isAnswered(saved: Omit<SavedAnswer, 'source'> | undefined): boolean {
  return saved?.response !== undefined || Boolean(saved?.tool_calls?.length);
}

/** A row that ends with the assistant's message holds its own answer. */
export function withLastMessageAsAnswer(row: Row): Row {
  const { messages = [] } = row.value;
  if (isAnswered(row.saved) || messages.at(-1)?.role !== 'assistant') return row;
  const last = readHistory(messages, row.sourceOf([])).at(-1);
  return {
    ...row,
    value: { ...row.value, messages: messages.slice(0, -1) },
    saved: { ...row.saved, response: last?.content, tool_calls: last?.tool_calls ?? row.saved.tool_calls },
  };
}

/** A saved answer would be the same in every repeat, and has no user or tools to go on with. */
export function asSaved({ minPasses: _minPasses, ...one }: EvalCase): EvalCase {
  if (one.script?.turns.length || one.script?.user) {
    throw new GateError(
      'this case has turns that are yet to be played. Run it with --config, or save the conversation under "messages".',
      one.source,
    );
  }
  const earlier = stepsOfHistory(one.messages);
  return { ...one, repeat: 1, script: undefined, earlier: earlier.length > 1 ? earlier : undefined };
}
