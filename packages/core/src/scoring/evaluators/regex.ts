import { RE2JS } from 're2js';
import { messageOf } from '../../base/errors.ts';
import type { WrittenEvaluator } from '../../policy/evaluator-file.ts';
import { type Evaluate, formsOf } from '../evaluator.ts';
import { quote } from '../quality/quote.ts';
import { settingError, textValue, yesOrNo } from './definition.ts';
import { fromPython, needsUnicodeEdges } from './python-pattern.ts';

/** What cannot be matched in linear time, and what to write instead. */
const LACKING: [RegExp, string][] = [
  [/\(\?<?[=!]/, 'lookahead or lookbehind. Write one evaluator for each condition, with "negate" for a negative one'],
  [/\\[1-9]|\\k<|\(\?P=/, 'backreferences. Use a javascript evaluator'],
  [/\\u/, '\\u escapes. Write \\x{e9} for \\u00e9, or the character itself'],
];

/** No answer can make such a pattern run for long, as it can with JavaScript's own engine. */
export function compilePattern(pattern: string, written: WrittenEvaluator, ignoreCase = false): RE2JS {
  try {
    return RE2JS.compile(pattern, ignoreCase ? RE2JS.CASE_INSENSITIVE : 0);
  } catch (error) {
    const lacking = LACKING.find(([syntax]) => syntax.test(pattern))?.[1];
    const problem = lacking
      ? `Patterns run in linear time (RE2), so they have no ${lacking}.`
      : `${messageOf(error)}. Put a backslash before a character that is meant literally.`;
    throw settingError(written, `cannot use the pattern ${quote(pattern)}: ${problem}`);
  }
}

export function regex(written: WrittenEvaluator): Evaluate {
  const text = textValue(written, 'a regular expression');
  if (needsUnicodeEdges(text)) {
    const remedy = 'For whole words in any script, use required_terms or forbidden_terms.';
    throw settingError(written, `cannot use the pattern ${quote(text)}: \\b knows only ASCII letters. ${remedy}`);
  }
  const pattern = compilePattern(fromPython(text.normalize()), written, !written.case_sensitive);
  return (answer) => {
    // `$` must not stumble on a line break at the very end.
    const forms = new Set(formsOf(answer).flatMap((form) => [form, form.replace(/\r?\n$/, '')]));
    const found = [...forms].some((form) => pattern.matcher(form.normalize()).find());
    return yesOrNo(found, `The answer ${found ? 'matches' : 'does not match'} the pattern.`, `It is ${quote(text)}.`);
  };
}
