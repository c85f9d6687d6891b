import type { Evaluate } from '../../contract/evaluators/evaluator.ts';
import type { WrittenEvaluator } from '../../contract/evaluators/evaluator-file.ts';
import { parseChange } from '../../contract/policy/amounts.ts';
import { settingError, textValue, yesOrNo } from './definition.ts';

/** A hyphen after a letter or digit joins (`3-5`, `GPT-4`), and any other is a minus sign. */
const NUMBER =
  /(?:(?<![\p{L}\d])-\p{Sc}?)?(?:\d{1,3}(?:,\d{3})+(?!\d)(?:\.\d+)?|\d+(?:\.\d+)?|(?<![\p{L}\d.])\.\d+)(?:e[+-]?\d+)?/giu;

/** 0.1 + 0.2 is within 0.1 of 0.2, although floating point says otherwise. */
const ROUNDING = 4 * Number.EPSILON;

function numbersIn(text: string): number[] {
  const found = text.normalize('NFKC').replaceAll('−', '-').match(NUMBER) ?? [];
  return found.map((number) => Number(number.replace(/[,\p{Sc}]/gu, '')));
}

/** Takes the last number, since an answer that shows its working ends with the result. */
export function numeric(written: WrittenEvaluator): Evaluate {
  const stated = written.value === undefined ? undefined : numbersIn(textValue(written, 'the expected number'));
  if (stated && stated.length !== 1) {
    throw settingError(written, `has the value "${written.value}". Write one number, with a point for decimals.`);
  }
  const source = written.source ?? { file: 'numeric evaluator' };
  const { amount, relative } = parseChange(written.tolerance ?? 0, { key: 'tolerance', unit: 'number', source });

  return ({ response, reference = '' }) => {
    const expected = (stated ?? numbersIn(reference)).at(-1);
    if (expected === undefined) return { score: null, reason: 'The expected answer holds no number.' };
    const actual = numbersIn(response).at(-1);
    if (actual === undefined) return yesOrNo(false, 'The answer holds no number.');
    const allowed = relative ? Math.abs(expected) * amount : amount;
    const near = Math.abs(actual - expected) <= allowed + ROUNDING * (Math.abs(expected) + allowed);
    const reason = `The answer's last number is ${near ? 'within' : 'outside'} the tolerance.`;
    return yesOrNo(near, reason, `Expected ${expected}, and found ${actual}.`);
  };
}
