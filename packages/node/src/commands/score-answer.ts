import { checkOptions, GateError, OBJECT, required, SCORE, TEXT, TEXTS, withoutReasoning } from '@llm-gate/core/base';
import { readCase, resolveCases } from '@llm-gate/core/evals';
import type { JudgesFile } from '@llm-gate/core/policy';
import { type Answer, type EvaluatorFunction, type ScoredAnswer, unlessBlank } from '@llm-gate/core/scoring';
import { type Step, toolCallsIn } from '@llm-gate/core/trace';
import { withSession } from '../session/session.ts';
import { budgetOf, type GateOptions } from './gate-options.ts';
import { type InlineEvaluator, withFunctionsNamed } from './inline-evaluators.ts';
import { GATE_OPTIONS } from './options.ts';

export interface ScoreAnswerOptions extends JudgesFile, Pick<GateOptions, 'env' | 'budgetUsd' | 'contentMode'> {
  /** The lowest quality that passes. Without it, every evaluator must pass. */
  threshold?: number;
}

export type AnswerScore = Pick<ScoredAnswer, 'status' | 'quality' | 'scores' | 'reasons' | 'failed'>;

/** Scores one answer as a case's would be. With no evaluators, its contexts and its reference decide. */
export async function scoreAnswer(
  given: Omit<Answer, 'call' | 'toolsUnknown' | 'rival'>,
  evaluators: InlineEvaluator[] = [],
  settings: ScoreAnswerOptions = {},
): Promise<AnswerScore> {
  const answer = checkOptions(given, {
    response: required(TEXT),
    question: TEXT,
    contexts: TEXTS,
    reference: TEXT,
    references: TEXTS,
    toolCalls: OBJECT,
    vars: OBJECT,
    steps: OBJECT,
    state: { expected: 'any value', accepts: () => true },
  });
  const { threshold, budgetUsd, ...options } = checkOptions(settings, {
    judge: OBJECT,
    embedder: OBJECT,
    checker: OBJECT,
    threshold: SCORE,
    budgetUsd: GATE_OPTIONS.budgetUsd,
    env: GATE_OPTIONS.env,
    contentMode: GATE_OPTIONS.contentMode,
  });
  const { question, contexts, reference, references = reference, vars } = answer;

  const functions = new Map<string, EvaluatorFunction>();
  const fields = {
    question,
    context: contexts,
    expected: references,
    vars,
    threshold,
    evaluators: withFunctionsNamed(evaluators, functions),
  };
  const cases = resolveCases([readCase(JSON.parse(JSON.stringify(fields)), 'scoreAnswer')]);
  // The answer is at hand, so there is no target to call.
  const suite = {
    file: 'scoreAnswer',
    folder: '.',
    inputs: [],
    cases,
    targets: [],
    settings: options,
    sources: {},
    functions,
  };
  const access = { ...options, budget: budgetOf(budgetUsd) };
  return withSession({ suite, cases, targets: [], terms: {} }, access, async ({ cases: [one], scorer }) => {
    if (one?.preferences.length)
      throw new GateError("the preference evaluator needs a baseline's answers. Use it with runEval or scoreDataset.");
    if (!one?.evaluators.length)
      throw new GateError(
        'there is nothing to check the answer against. Give evaluators, "contexts" or a "reference".',
      );
    const response = withoutReasoning(answer.response);
    const steps = answer.steps ?? answer.toolCalls?.map((call): Step => ({ kind: 'tool', ...call }));
    const scored = await scorer.score(
      { ...answer, response, steps, toolCalls: answer.toolCalls ?? toolCallsIn(steps ?? []), reference: one.reference },
      one.evaluators,
      threshold,
    );
    const { status, quality, scores, reasons, failed } = unlessBlank(scored, response, answer.toolCalls);
    // One answer has no report to warn in, so a skipped judge must show in its status.
    const isPartial = status === 'passed' && scorer.finish().judge?.skipped !== undefined;
    return { status: isPartial ? 'unscored' : status, quality, scores, reasons, failed };
  });
}
