import { isRecord } from '../../base/fields.ts';
import type { Evaluate } from '../../contract/evaluators/evaluator.ts';
import type { WrittenEvaluator } from '../../contract/evaluators/evaluator-file.ts';
import { quote, quoteSome } from '../quality/quote.ts';
import { textValue, yesOrNo } from './definition.ts';

export function toolCall(written: WrittenEvaluator): Evaluate {
  const tool = textValue(written, "the tool's name");
  return ({ toolCalls = [] }) => {
    if (toolCalls.length === 0) return yesOrNo(false, 'No tool was called.', `Looked for ${quote(tool)}.`);
    const calls = toolCalls.filter(({ name }) => name === tool);
    if (calls.length === 0) {
      const called = quoteSome(toolCalls.map(({ name }) => name));
      return yesOrNo(false, 'Only other tools were called.', `Looked for ${quote(tool)}, and found ${called}.`);
    }
    if (!written.arguments || calls.some((call) => hasArguments(call.arguments, written.arguments, written.filled))) {
      return yesOrNo(true, 'The tool was called.');
    }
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
    return actual === expected || (asText && typeof actual !== 'object' && String(actual) === String(expected));
  return (
    isRecord(actual) &&
    Object.entries(expected).every(
      ([key, value]) => Object.hasOwn(actual, key) && hasArguments(actual[key], value, asText),
    )
  );
}
