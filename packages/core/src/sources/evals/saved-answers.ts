import type { Source } from '../../base/source.ts';
import type { Observation } from '../../measure/observation.ts';
import type { Variant } from './attempt.ts';

export interface SavedAnswer extends Omit<Observation, 'labels'> {
  source: Source;
}

/** By case id. */
export type SavedAnswers = Map<string, SavedAnswer>;

/** Saved answers stand in for a model, so that they take the same path as live ones. */
export function replay(answers: SavedAnswers): Variant {
  return {
    id: 'saved',
    async provider({ caseId = '' }) {
      const { source: _source, ...saved } = answers.get(caseId) ?? {};
      if (answers.get(caseId)?.response !== undefined)
        return { observation: { ...saved, labels: {}, status: 'success' } };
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
