import type { Source } from '../../base/source.ts';
import type { ToolCall } from '../../contract/calls/provider.ts';
import type { Observation } from '../../measure/observation.ts';
import type { Variant } from './attempt.ts';

export interface SavedAnswer extends Omit<Observation, 'labels'> {
  source: Source;
  tool_calls?: ToolCall[];
}

/** By case id. */
export type SavedAnswers = Map<string, SavedAnswer>;

/** Saved answers stand in for a model, so that they take the same path as live ones. */
export function replay(answers: SavedAnswers): Variant {
  return {
    id: 'saved',
    async provider({ caseId = '' }) {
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
