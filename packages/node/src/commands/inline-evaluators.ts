import type { EvaluatorFile } from '@llm-gate/core/policy';
import { type EvaluatorFunction, shortDigest } from '@llm-gate/core/scoring';
/** An evaluator as a suite has it, or a function that gives the verdict. */
export type InlineEvaluator =
  EvaluatorFile | EvaluatorFunction | (Omit<EvaluatorFile, 'value'> & { value: EvaluatorFunction });

/** Puts each function into `functions`, and leaves a `javascript` evaluator that names it. */
export function withFunctionsNamed(
  evaluators: InlineEvaluator[] | undefined,
  functions: Map<string, EvaluatorFunction>,
): EvaluatorFile[] | undefined {
  // What is no list is left for the schema to refuse.
  if (!Array.isArray(evaluators)) return evaluators;
  return evaluators.map((given): EvaluatorFile => {
    const { value, ...settings } = typeof given === 'function' ? { type: 'javascript' as const, value: given } : given;
    if (typeof value !== 'function') return given as EvaluatorFile;
    // By its text, so that a later run sees an edit as it would see one to a file.
    const twins = [...functions.values()].filter((other) => String(other) === String(value)).length;
    const name = `function ${shortDigest([String(value), twins])}`;
    functions.set(name, value);
    return { ...settings, value: name };
  });
}
