import type { WrittenEvaluator } from '../../policy/evaluator-file.ts';
import type { Answer, Evaluate, Verdict } from '../evaluator.ts';
import type { Judges } from '../judges/judges.ts';

/** One check of an answer, as a loader hands it over. Only a scorer compiles it. */
export type EvaluatorSpec = (WrittenEvaluator | FunctionEvaluator | EvaluatorGroup) & { knownAs?: KnownAs };

/** The settings that every evaluator has. */
type Common = Pick<
  WrittenEvaluator,
  'name' | 'weight' | 'required' | 'negate' | 'threshold' | 'source' | 'on' | 'turn' | 'mustPass'
>;

/** A check that no row of the table makes, such as a call of the user's code in another tool's convention. */
export interface FunctionEvaluator extends Common {
  type: 'function';
  /** Two with the same identity check the same. */
  identity: string;
  /** The models that it calls, by their ids among the suite's graders. */
  graders?: { role: 'judge' | 'embedder'; id: string }[];
  /** Its verdicts say whether they passed. */
  prepare(surroundings: { judges: Judges; check: Check }): Evaluate | Promise<Evaluate>;
}

/** Applies another evaluator, such as a row of the table whose settings are known only with the answer. */
type Check = (spec: EvaluatorSpec, answer: Answer) => Promise<Verdict>;

/** Evaluators that count as one. Each must pass, or with a `threshold` their weighted mean must reach it. */
export interface EvaluatorGroup extends Common {
  type: 'group';
  members: EvaluatorSpec[];
}

/** How reports and baselines know a check that a loader translated: by what its author wrote. */
export interface KnownAs {
  kind: string;
  /** Gives the metric `score.<metric>`. Unlike a name, several checks may share it. */
  metric?: string;
  value?: unknown;
  /** Each item of `value` must hold by itself. */
  needsEach?: boolean;
  options?: Record<string, unknown>;
  threshold?: number;
  max?: number;
  /** The text of each file that it runs. */
  code: string[];
}

export function isWritten<Spec extends EvaluatorSpec>(spec: Spec): spec is Spec & WrittenEvaluator {
  return spec.type !== 'function' && spec.type !== 'group';
}

/** It holds an answer against the baseline's, and so has no part in whether the case passes or in its quality. */
export function compares({ type }: Pick<EvaluatorSpec, 'type'>): boolean {
  return type === 'preference';
}
