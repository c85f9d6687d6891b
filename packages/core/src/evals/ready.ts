import type { ProviderRequest } from '../models/provider.ts';
import type { Evaluator } from '../scoring/evaluators/definition.ts';
import { withClasses } from '../scoring/evaluators/label.ts';
import type { Scorer } from '../scoring/evaluators/scorer.ts';
import { compares } from '../scoring/evaluators/spec.ts';
import type { EvalCase } from './eval-case.ts';
/** A case with its evaluators compiled. */
export interface ReadyCase extends Omit<EvalCase, 'evaluators'> {
  /** Those that score each answer. */
  evaluators: Evaluator[];
  /** Those that hold it against the baseline's, once the run is over. */
  preferences: Evaluator[];
}

/** Finds every bad evaluator, before any call is paid for. */
export async function prepareCases(cases: EvalCase[], scorer: Scorer): Promise<ReadyCase[]> {
  const ready: ReadyCase[] = [];
  for (const one of withClasses(cases)) {
    const all = await scorer.prepare(one.evaluators);
    ready.push({ ...one, evaluators: all.filter((each) => !compares(each)), preferences: all.filter(compares) });
  }
  return ready;
}

export function hasPreference({ preferences }: ReadyCase): boolean {
  return preferences.length > 0;
}

export function requestOf(
  { id, variant, messages, vars }: Pick<EvalCase, 'id' | 'variant' | 'messages' | 'vars'>,
  repeat: number,
): ProviderRequest {
  return { caseId: id, variant, messages, vars, repeat };
}
