import { didYouMean, type Fields, GateError } from '@llm-gate/core/base';
import type { Runtime } from '../runtime.ts';
import { render } from '../templates.ts';
import type { Assertion, AssertionType } from './assertion.ts';
import { ownCode } from './code.ts';
import { gEval, llmRubric, similar } from './graded.ts';
import { containsJson, isJson } from './json.ts';
import { atMost, containing, equals, levenshtein, matching, startsWith, wordCount } from './text.ts';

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
};

/** promptfoo's other types. A cell of a table that names one must not be taken for the expected answer. */
const UNSUPPORTED =
  /^(agent-rubric|answer-relevance|[bg]leu|classifier|(contains|is)-(html|sql|xml)|context-(faithfulness|recall|relevance)|conversation-relevance|factuality|finish-reason|guardrails|is-refusal|is-valid-.+|max-score|meteor|model-graded-.+|moderation|perplexity(-score)?|pi|rouge-[lns]|ruby|search-rubric|select-best|similar:.+|skill-used|tool-call-f1|trace-.+|trajectory(:.+)?|webhook|promptfoo:.+)$/;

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
  const filled = { ...assertion, value, template: undefined };
  const need = script ? undefined : assertionType(type).lacks?.(filled);
  if (need) throw new GateError(`the ${type} assertion needs ${need}.`);
  return filled;
}
