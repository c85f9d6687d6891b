// Evaluators and judges. Other packages may use only what is listed here.

export type { Answer, Evaluate, Verdict } from './evaluator.ts';
export { scoringEvidenceOf } from './evaluators/call-counts.ts';
export { type CallScorer, createCallScorer } from './evaluators/calls.ts';
export { withDefaultEvaluators, withMetrics } from './evaluators/defaults.ts';
export type { Evaluator, EvaluatorFiles, EvaluatorFunction, EvaluatorResult } from './evaluators/definition.ts';
export { evaluatorsOfPolicy } from './evaluators/for-policy.ts';
export { unlessBlank } from './evaluators/overrule.ts';
export { isSampled } from './evaluators/sample.ts';
export { appliesTo, type ScoredAnswer } from './evaluators/score.ts';
export { createScorer, type Scorer } from './evaluators/scorer.ts';
export { shortDigest } from './evaluators/short-digest.ts';
export { compares, type EvaluatorSpec, type FunctionEvaluator, isWritten, type KnownAs } from './evaluators/spec.ts';
export { EVALUATORS } from './evaluators/table.ts';
export { type FactCategory, readFacts } from './judges/factuality.ts';
export { type JudgeModels, type Judges, NoVerdict, type Unavailable } from './judges/judges.ts';
export { similarity } from './judges/metrics.ts';
export { COMPARE_FACTS, type JudgeTask, messagesFor } from './judges/tasks.ts';
export { parseJson } from './parse-json.ts';
export { GROUNDED, groundedness } from './quality/groundedness.ts';
export { isStopWord } from './quality/stop-words.ts';
export { wordsOf } from './quality/tokens.ts';
