import type { Labels } from '../measure/observation.ts';
import type { Provider, ProviderRequest } from '../models/provider.ts';
import { withClasses } from '../scoring/evaluators/label.ts';
import type { Evaluator } from '../scoring/evaluators/prepare.ts';
import type { Scorer } from '../scoring/evaluators/scorer.ts';
import type { Attempt } from './attempt.ts';
import type { ArgumentChecks } from './episodes/toolbox.ts';
import type { EvalCase } from './eval-case.ts';
/** A model or an application, ready to be called. */
export interface Target {
  id: string;
  /** The name that the API knows, where that is not the id. */
  apiModel?: string;
  /** Besides `model`. */
  labels?: Labels;
  provider: Provider;
  /** It is the user's own code or service. */
  isApplication?: boolean;
  /** It replays answers that were saved earlier. */
  isSaved?: boolean;
  /** For each tool that it is offered. Absent if the suite lists none. */
  argumentChecks?: ArgumentChecks;
  /** Is told how each attempt went, before the next one starts in its place. */
  onAttempt?(one: ReadyCase, attempt: Attempt): Promise<void>;
  /** Needed for cases that retrieve documents. */
  countTokens?: (text: string) => number;
}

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
