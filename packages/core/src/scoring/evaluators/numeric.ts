import { parseChange } from '../../policy/amounts.ts';
import type { WrittenEvaluator } from '../../policy/evaluator-file.ts';
import type { Evaluate } from '../evaluator.ts';
import { finalNumberOf, readNumbers } from '../quality/numbers.ts';
import { settingError, textValue, yesOrNo } from './definition.ts';

/** 0.1 + 0.2 is within 0.1 of 0.2, although floating point says otherwise. */
const ROUNDING = 4 * Number.EPSILON;

/** Takes the last number, since an answer that shows its working ends with the result. */
export function numeric(written: WrittenEvaluator): Evaluate {
  const stated =
    written.value === undefined ? undefined : readNumbers(textValue(written, 'the expected number')).numbers;
  if (stated && (stated.length !== 1 || /^\s*\d+,\d\d?\s*$/.test(String(written.value)))) {
    throw settingError(written, `has the value "${written.value}". Write one number, with a point for decimals.`);
  }
  const source = written.source ?? { file: 'numeric evaluator' };
  const { amount, relative } = parseChange(written.tolerance ?? 0, { key: 'tolerance', unit: 'number', source });

  return ({ response, reference = '' }) => {
    const expected = stated?.[0] ?? finalNumberOf(reference);
    if (!expected) return { score: null, reason: 'The expected answer contains no number.' };
    const actual = finalNumberOf(response);
    if (!actual) return yesOrNo(false, 'The answer contains no number.');
    if (amount === 0 && expected.digits && actual.digits && expected.digits !== actual.digits) {
      return yesOrNo(
        false,
        "The answer's last number differs.",
        `Expected ${expected.digits}, and found ${actual.digits}.`,
      );
    }
    const allowed = relative ? Math.abs(expected.value) * amount : amount;
    const isNear = (value: number): boolean =>
      Math.abs(value - expected.value) <= allowed + ROUNDING * (Math.abs(expected.value) + allowed);
    // 75% answers both 75 and 0.75.
    const near =
      isNear(actual.value) || isNear(actual.value * 100 ** (Number(expected.isPercent) - Number(actual.isPercent)));
    const reason = `The answer's last number is ${near ? 'within' : 'outside'} the tolerance.`;
    return yesOrNo(near, reason, `Expected ${expected.value}, and found ${actual.value}.`);
  };
}
