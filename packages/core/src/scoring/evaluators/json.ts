import { messageOf } from '../../base/errors.ts';
import type { WrittenEvaluator } from '../../policy/evaluator-file.ts';
import type { Evaluate, Verdict } from '../evaluator.ts';
import { yesOrNo } from './definition.ts';

/** As strict as the application's own parser will be: JSON inside a code fence or a sentence fails. */
export function onJson(check: (value: unknown) => Verdict): Evaluate {
  return ({ response }) => {
    let value: unknown;
    try {
      value = JSON.parse(response);
    } catch (error) {
      if (response.trimStart().startsWith('```')) return yesOrNo(false, 'The answer is a code block, not bare JSON.');
      return yesOrNo(false, 'The answer is not valid JSON.', `${messageOf(error)}.`);
    }
    return check(value);
  };
}

export function validJson({ verbatim }: WrittenEvaluator): Evaluate {
  const evaluate = onJson(() => yesOrNo(true, 'The answer is valid JSON.'));
  // The parser quotes a few characters of the raw output, and a part of a secret cannot be recognised.
  return verbatim ? async (answer) => ({ ...(await evaluate(answer)), detail: undefined }) : evaluate;
}
