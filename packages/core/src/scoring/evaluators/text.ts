import { includesText, readsAs } from '../../base/text/fold.ts';
import { groupDigits, plural } from '../../base/text/words.ts';
import type { WrittenEvaluator } from '../../policy/evaluator-file.ts';
import type { Answer, Evaluate } from '../evaluator.ts';
import { quote, quoteSome } from '../quality/quote.ts';
import { checkTerms, type TermRule } from '../quality/terms.ts';
import { wordsOf } from '../quality/tokens.ts';
import { listValue, settingError, textValue, yesOrNo } from './definition.ts';

function expectedText(written: WrittenEvaluator, meaning: string): (answer: Answer) => string {
  const value = written.value === undefined ? undefined : textValue(written, meaning);
  return ({ reference = '' }) => value ?? reference.trim();
}

export function contains(written: WrittenEvaluator): Evaluate {
  const expectedOf = expectedText(written, 'the text to look for (for a list, use contains_any or contains_all)');
  return (answer) => {
    const expected = expectedOf(answer);
    const found = includesText(answer.response, expected, written);
    return yesOrNo(found, `The answer ${found ? 'contains' : 'lacks'} the text.`, `Looked for ${quote(expected)}.`);
  };
}

export function containsSeveral(written: WrittenEvaluator): Evaluate {
  const texts = listValue(written);
  return ({ response }) => {
    const missing = texts.filter((text) => !includesText(response, text, written));
    const found = texts.length - missing.length;
    return yesOrNo(
      written.type === 'contains_any' ? found > 0 : missing.length === 0,
      `The answer contains ${found} of ${plural(texts.length, 'text')}.`,
      missing.length > 0 ? `It lacks ${quoteSome(missing)}.` : undefined,
    );
  };
}

export function exact(written: WrittenEvaluator): Evaluate {
  const expectedOf = expectedText(written, 'the whole answer');
  return (answer) => {
    const expected = expectedOf(answer);
    return readsAs(answer.response, expected, written, (text, wanted) => text.trim() === wanted.trim())
      ? yesOrNo(true, 'The answer equals the text.')
      : yesOrNo(false, 'The answer differs from the text.', `Expected ${quote(expected)}.`);
  };
}

export function isTermEvaluator({ type }: WrittenEvaluator): boolean {
  return type === 'required_terms' || type === 'forbidden_terms';
}

export function termRulesOf(written: WrittenEvaluator): TermRule[] {
  const wanted = written.type === 'required_terms';
  const { case_sensitive, literal } = written;
  return listValue(written).map((term) => ({ term, wanted, case_sensitive, literal }));
}

export function terms(written: WrittenEvaluator): Evaluate {
  const rules = termRulesOf(written);
  return ({ response }) => checkTerms(response, rules);
}

export function length(written: WrittenEvaluator): Evaluate {
  const { min = 0, max = Number.POSITIVE_INFINITY, unit = 'characters' } = written;
  if (written.min === undefined && written.max === undefined) throw settingError(written, 'needs "min" or "max".');
  if (min > max) throw settingError(written, `has a min of ${min}, above its max of ${max}. Swap them.`);
  return ({ response }) => {
    const count = unit === 'words' ? wordsOf(response).length : [...response.trim()].length;
    const size = `The answer has ${plural(count, unit.slice(0, -1))}`;
    if (count < min) return yesOrNo(false, `${size}, under the minimum of ${groupDigits(min)}.`);
    if (count > max) return yesOrNo(false, `${size}, over the limit of ${groupDigits(max)}.`);
    return yesOrNo(true, `${size}, within the limits.`);
  };
}
