import { isRecord } from '../../base/fields.ts';
import { isSameValue } from '../../base/values/exact-json.ts';
import type { WrittenEvaluator } from '../../policy/evaluator-file.ts';
import { isUnknownCall } from '../../trace/step.ts';
import type { Answer, Evaluate, Verdict } from '../evaluator.ts';
import { quote, quoteSome } from '../quality/quote.ts';
import { textValue, yesOrNo } from './definition.ts';

export const UNKNOWN_TOOLS: Verdict = {
  score: null,
  reason: 'The tool calls are unknown. Return them with the answer, and "tool_calls: []" where there were none.',
};

export const UNKNOWN_ARGUMENTS: Verdict = { score: null, reason: 'The arguments of a call were not recorded.' };

/** Whether a call that is not listed was not made. */
export function knowsTools({ toolCalls, steps, toolsUnknown }: Answer): boolean {
  return !toolsUnknown && (toolCalls ?? steps) !== undefined && !steps?.some(isUnknownCall);
}

export function toolCall(written: WrittenEvaluator): Evaluate {
  const tool = textValue(written, "the tool's name");
  return (answer) => {
    const { toolCalls = [] } = answer;
    const calls = toolCalls.filter(({ name }) => name === tool);
    if (calls.some((call) => !written.arguments || hasArguments(call.arguments, written.arguments, written.filled))) {
      return yesOrNo(true, 'The tool was called.');
    }
    if (!knowsTools(answer)) return UNKNOWN_TOOLS;
    if (toolCalls.length === 0) return yesOrNo(false, 'No tool was called.', `Looked for ${quote(tool)}.`);
    if (calls.length === 0) {
      const called = quoteSome(toolCalls.map(({ name }) => name));
      return yesOrNo(false, 'Only other tools were called.', `Looked for ${quote(tool)}, and found ${called}.`);
    }
    if (calls.some((call) => call.arguments === undefined)) return UNKNOWN_ARGUMENTS;
    const detail = `Expected ${JSON.stringify(written.arguments)}, and found ${JSON.stringify(calls[0]?.arguments)}.`;
    return yesOrNo(false, 'The tool was called with other arguments.', detail);
  };
}

/** An object may have more keys than expected. A list must match item for item. */
export function hasArguments(actual: unknown, expected: unknown, asText = false): boolean {
  if (Array.isArray(expected)) {
    const sameLength = Array.isArray(actual) && actual.length === expected.length;
    return sameLength && expected.every((item, index) => hasArguments(actual[index], item, asText));
  }
  if (!isRecord(expected))
    return (
      isSameValue(actual, expected) || (asText && typeof actual !== 'object' && String(actual) === String(expected))
    );
  return (
    isRecord(actual) &&
    Object.entries(expected).every(
      ([key, value]) => Object.hasOwn(actual, key) && hasArguments(actual[key], value, asText),
    )
  );
}
