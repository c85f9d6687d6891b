import type { TextSpan } from '../api/traces.ts';

/** What the server found out about an answer. */
export interface Scoring {
  /** By evaluator: `null` where it gave no verdict. */
  scores: Record<string, number | null>;
  reasons: Record<string, string>;
  unsupported: TextSpan[];
  /** For the observation. */
  quality?: number | undefined;
  measures: Record<string, number>;
}

export const NO_SCORING: Scoring = { scores: {}, reasons: {}, unsupported: [], measures: {} };

/** A score that `first` has stands, and `second` fills the gaps. */
export function combine(first: Scoring, second: Scoring): Scoring {
  const isScored = ([name]: [string, unknown]): boolean => typeof first.scores[name] === 'number';
  const settled = <T>(values: Record<string, T>): Record<string, T> =>
    Object.fromEntries(Object.entries(values).filter(isScored));
  return {
    scores: { ...second.scores, ...settled(first.scores) },
    reasons: { ...second.reasons, ...settled(first.reasons) },
    unsupported: first.unsupported.length > 0 ? first.unsupported : second.unsupported,
    quality: first.quality ?? second.quality,
    measures: { ...second.measures, ...first.measures },
  };
}
