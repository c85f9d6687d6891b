import { distance } from 'fastest-levenshtein';
import { foldText, includesText, readsAs, type TextStyle } from '../../base/text/fold.ts';
import { groupDigits, plural } from '../../base/text/words.ts';
import type { WrittenEvaluator } from '../../policy/evaluator-file.ts';
import { type Answer, type Evaluate, formsOf, type Verdict } from '../evaluator.ts';
import { quote, quoteSome } from '../quality/quote.ts';
import { checkTerms, type TermRule } from '../quality/terms.ts';
import { wordsOf } from '../quality/tokens.ts';
import { listValue, maxOf, type Surroundings, settingError, textValue, yesOrNo } from './definition.ts';

function expectedText(written: WrittenEvaluator, meaning: string): (answer: Answer) => string {
  if (written.verbatim) return () => String(written.value);
  const value = written.value === undefined ? undefined : textValue(written, meaning);
  return ({ reference = '' }) => value ?? reference.trim();
}

/** A model's answer is known only without its secrets, so a secret's stand-in is looked for too. */
function finder(style: TextStyle, { redact }: Surroundings): (answer: Answer, text: string) => boolean {
  return (answer, text) =>
    [...new Set([text, redact(text)])].some((wanted) =>
      formsOf(answer).some((form) => includesText(form, wanted, style)),
    );
}

// A text is redacted before it is quoted, since a secret that was cut short would no longer be recognised.

export function contains(written: WrittenEvaluator, surroundings: Surroundings): Evaluate {
  const expectedOf = expectedText(written, 'the text to look for (for a list, use contains_any or contains_all)');
  const finds = finder(written, surroundings);
  return (answer) => {
    const expected = expectedOf(answer);
    const found = finds(answer, expected);
    const detail = `Looked for ${quote(surroundings.redact(expected))}.`;
    return yesOrNo(found, `The answer ${found ? 'contains' : 'lacks'} the text.`, detail);
  };
}

export function containsSeveral(written: WrittenEvaluator, surroundings: Surroundings): Evaluate {
  const finds = finder(written, surroundings);
  const texts = listValue(written);
  return (answer) => {
    const missing = texts.filter((text) => !finds(answer, text));
    const found = texts.length - missing.length;
    return yesOrNo(
      written.type === 'contains_any' ? found > 0 : missing.length === 0,
      `The answer contains ${found} of ${plural(texts.length, 'text')}.`,
      missing.length > 0 ? `It lacks ${quoteSome(missing.map(surroundings.redact))}.` : undefined,
    );
  };
}

export function exact(written: WrittenEvaluator, { redact }: Surroundings): Evaluate {
  const expectedOf = expectedText(written, 'the whole answer');
  return (answer) => {
    const expected = expectedOf(answer);
    return readsAs(
      answer.response,
      expected,
      written,
      (text, wanted) => trimmed(text, written) === trimmed(wanted, written),
    )
      ? yesOrNo(true, 'The answer equals the text.')
      : yesOrNo(false, 'The answer differs from the text.', `Expected ${quote(redact(expected))}.`);
  };
}

const trimmed = (text: string, { verbatim }: TextStyle): string => (verbatim ? text : text.trim());

export function startsWith(written: WrittenEvaluator, { redact }: Surroundings): Evaluate {
  const expected = textValue(written, 'the text that the answer starts with');
  return (answer) => {
    const holds = formsOf(answer).some((form) =>
      readsAs(trimmed(form, written), expected, written, (text, wanted) => text.startsWith(wanted)),
    );
    return yesOrNo(
      holds,
      `The answer ${holds ? 'starts' : 'does not start'} with the text.`,
      `It is ${quote(redact(expected))}.`,
    );
  };
}

export function editDistance(written: WrittenEvaluator): Evaluate {
  const expectedOf = expectedText(written, 'the text to compare with');
  const max = maxOf(written, 'the most edits that pass');
  const formOf = (text: string): string => foldText(trimmed(text, written), written);
  return (answer) => {
    const edits = distance(formOf(answer.response), formOf(expectedOf(answer)));
    return yesOrNo(edits <= max, `The answer is ${plural(edits, 'edit')} from the text, and the limit is ${max}.`);
  };
}

export function isTermEvaluator({ type }: { type: string }): boolean {
  return type === 'required_terms' || type === 'forbidden_terms';
}

export function termRulesOf(written: WrittenEvaluator): TermRule[] {
  const wanted = written.type === 'required_terms';
  const { case_sensitive, literal } = written;
  return listValue(written).map((term) => ({ term, wanted, case_sensitive, literal }));
}

export function terms(written: WrittenEvaluator): Evaluate {
  const rules = termRulesOf(written);
  return (answer) => checkTermsOf(answer, rules);
}

export function checkTermsOf(answer: Answer, rules: readonly TermRule[]): Verdict {
  return checkTerms(formsOf(answer).join('\n'), rules);
}

export function length(written: WrittenEvaluator): Evaluate {
  const { min = 0, max = Number.POSITIVE_INFINITY, unit = 'characters' } = written;
  if (written.min === undefined && written.max === undefined) throw settingError(written, 'needs "min" or "max".');
  if (min > max) throw settingError(written, `has a min of ${min}, above its max of ${max}. Swap them.`);
  const wordsIn = written.verbatim ? (text: string) => text.match(/\S+/g) ?? [] : wordsOf;
  return ({ response }) => {
    const count = unit === 'words' ? wordsIn(response).length : [...response.trim()].length;
    const size = `The answer has ${plural(count, unit.slice(0, -1))}`;
    if (count < min) return yesOrNo(false, `${size}, under the minimum of ${groupDigits(min)}.`);
    if (count > max) return yesOrNo(false, `${size}, over the limit of ${groupDigits(max)}.`);
    return yesOrNo(true, `${size}, within the limits.`);
  };
}
