import { didYouMean, type Fields, GateError } from '@llm-gate/core/base';
import { fillData } from '../data-tags.ts';
import type { Runtime } from '../runtime.ts';
import { render } from '../templates.ts';
import type { Assertion, AssertionType } from './assertion.ts';
import { maxScore, selectBest } from './best.ts';
import { ownCode } from './code.ts';
import { finishReason, isRefusal } from './ending.ts';
import {
  answerRelevance,
  closedQa,
  contextFaithfulness,
  contextRecall,
  contextRelevance,
  factuality,
} from './facts.ts';
import { gEval, llmRubric, similar } from './graded.ts';
import { containsJson, isJson } from './json.ts';
import { errorSpans, spanCount, spanDuration } from './spans.ts';
import { atMost, containing, equals, levenshtein, matching, overlap, startsWith, wordCount } from './text.ts';
import { toolCallF1, validFunctionCall, validToolsCall } from './tools.ts';
import { goalSuccess, stepCount, toolArgsMatch, toolSequence, toolUsed } from './trajectory.ts';

export const ASSERTIONS: Readonly<Record<string, AssertionType>> = {
  contains: containing('one', false),
  icontains: containing('one', true),
  'contains-any': containing('any', false),
  'icontains-any': containing('any', true),
  'contains-all': containing('all', false),
  'icontains-all': containing('all', true),
  equals,
  'starts-with': startsWith,
  regex: matching,
  levenshtein,
  'word-count': wordCount,
  'is-json': isJson,
  'contains-json': containsJson,
  latency: atMost('latency'),
  cost: atMost('cost'),
  javascript: ownCode('javascript'),
  python: ownCode('python'),
  'llm-rubric': llmRubric,
  'g-eval': gEval,
  similar,
  'similar:cosine': similar,
  'rouge-n': overlap('rouge_n'),
  bleu: overlap('bleu'),
  'is-refusal': isRefusal,
  'finish-reason': finishReason,
  'tool-call-f1': toolCallF1,
  'is-valid-openai-tools-call': validToolsCall,
  'is-valid-openai-function-call': validFunctionCall,
  'is-valid-function-call': validFunctionCall,
  factuality,
  'model-graded-factuality': factuality,
  'model-graded-closedqa': closedQa,
  'answer-relevance': answerRelevance,
  'context-recall': contextRecall,
  'context-relevance': contextRelevance,
  'context-faithfulness': contextFaithfulness,
  'select-best': selectBest,
  'max-score': maxScore,
  'trace-span-count': spanCount,
  'trace-span-duration': spanDuration,
  'trace-error-spans': errorSpans,
  'trajectory:tool-used': toolUsed,
  'trajectory:tool-sequence': toolSequence,
  'trajectory:tool-args-match': toolArgsMatch,
  'trajectory:step-count': stepCount,
  'trajectory:goal-success': goalSuccess,
};

/** promptfoo's other types. A cell of a table that names one must not be taken for the expected answer. */
const UNSUPPORTED =
  /^(agent-rubric|gleu|classifier|(contains|is)-(html|sql|xml)|conversation-relevance|guardrails|is-valid-.+|meteor|model-graded-.+|moderation|perplexity(-score)?|pi|rouge-[ls]|ruby|search-rubric|similar:.+|skill-used|trace-.+|trajectory(:.+)?|webhook|promptfoo:.+)$/;

export function isKnownType(type: string): boolean {
  return Object.hasOwn(ASSERTIONS, type) || UNSUPPORTED.test(type);
}

/** Throws for a type that is not in the table. */
export function assertionType(type: string): AssertionType {
  const found = Object.hasOwn(ASSERTIONS, type) ? ASSERTIONS[type] : undefined;
  if (found) return found;
  if (isKnownType(type))
    throw new GateError(`the assertion "${type}" is not supported. Write it as llm-rubric, javascript or python.`);
  throw new GateError(
    `there is no assertion "${type}".${didYouMean(type, [...Object.keys(ASSERTIONS), 'assert-set'])}`,
  );
}

/** The assertion with its tags filled in. Throws if it could then check nothing. */
export async function withValue(runtime: Runtime, assertion: Assertion, vars: Fields): Promise<Assertion> {
  const { template, type, script } = assertion;
  const { value, missing } = template
    ? await render(runtime, { templates: assertion.value, vars, isData: template === 'data' })
    : { value: assertion.value, missing: undefined };
  if (missing)
    throw new GateError(
      `the ${type} assertion uses ${missing}, which has no value in this test. Add the variable, or give the tag a default.`,
    );
  const filled = {
    ...assertion,
    value: template === 'data' ? await asData(runtime, assertion.value, vars) : value,
    template: undefined,
  };
  const need = script ? undefined : assertionType(type).lacks?.(filled);
  if (need) throw new GateError(`the ${type} assertion needs ${need}.`);
  return filled;
}

/** A value from a file of tests keeps the braces that use no variable, as a variable does. */
async function asData(runtime: Runtime, value: unknown, vars: Fields): Promise<unknown> {
  if (Array.isArray(value)) return Promise.all(value.map((item) => asData(runtime, item, vars)));
  return typeof value === 'string' ? fillData(runtime, value, vars) : value;
}
