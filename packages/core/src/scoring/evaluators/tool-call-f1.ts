import { plural } from '../../base/text/words.ts';
import type { WrittenEvaluator } from '../../policy/evaluator-file.ts';
import type { Evaluate } from '../evaluator.ts';
import { quoteSome } from '../quality/quote.ts';
import { listValue } from './definition.ts';
import { knowsTools, UNKNOWN_TOOLS } from './tool-call.ts';

/** Compares the set of tools that were called with the expected set. Order, repeats and arguments do not count. */
export function toolCallF1(written: WrittenEvaluator): Evaluate {
  const expected = new Set(listValue(written));
  return (answer) => {
    if (!knowsTools(answer)) return UNKNOWN_TOOLS;
    const called = new Set(answer.toolCalls?.map(({ name }) => name));
    const missing = [...expected].filter((name) => !called.has(name));
    const others = [...called].filter((name) => !expected.has(name));
    const shared = expected.size - missing.length;
    const faults = [
      ...(missing.length > 0 ? [`Not called: ${quoteSome(missing)}.`] : []),
      ...(others.length > 0 ? [`Not expected: ${quoteSome(others)}.`] : []),
    ];
    return {
      score: (2 * shared) / (expected.size + called.size),
      reason: `It called ${shared} of ${plural(expected.size, 'expected tool')}, and ${plural(others.length, 'other')}.`,
      detail: faults.join(' ') || undefined,
    };
  };
}
