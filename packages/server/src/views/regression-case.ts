import type { StoredTrace } from '../store/stored-trace.ts';

export function regressionCase({ id, observation }: StoredTrace, _evaluators: unknown): { id: string } | undefined {
  const { prompt: question, contexts, labels } = observation;
  const row = { id: id.replace(/\W+/g, '-'), route: labels.route, question, contexts };
  return question?.trim() ? row : undefined;
}
