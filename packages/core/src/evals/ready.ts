import type { ProviderRequest } from '../models/provider.ts';
import type { Evaluator } from '../scoring/evaluators/definition.ts';
import { withClasses } from '../scoring/evaluators/label.ts';
import type { Scorer } from '../scoring/evaluators/scorer.ts';
import type { EvalCase } from './eval-case.ts';
/** A case with its evaluators compiled. */
export interface ReadyCase extends Omit<EvalCase, 'evaluators'> {
  evaluators: Evaluator[];
}

/** Finds every bad evaluator, before any call is paid for. */
export async function prepareCases(cases: EvalCase[], scorer: Scorer): Promise<ReadyCase[]> {
  const ready: ReadyCase[] = [];
  for (const one of withClasses(cases)) ready.push({ ...one, evaluators: await scorer.prepare(one.evaluators) });
  return ready;
}

export function requestOf(
  { id, variant, messages, vars }: Pick<EvalCase, 'id' | 'variant' | 'messages' | 'vars'>,
  repeat: number,
): ProviderRequest {
  return { caseId: id, variant, messages, vars, repeat };
}
