import { isGateError, messageOf } from '../../base/errors.ts';
import { isRecord } from '../../base/fields.ts';
import type { WrittenEvaluator } from '../../policy/evaluator-file.ts';
import type { Evaluate, Verdict } from '../evaluator.ts';
import { type Surroundings, settingError, textValue } from './definition.ts';

/** A check in the user's own code. */
export async function userFunction(written: WrittenEvaluator, { files }: Surroundings): Promise<Evaluate> {
  const language = written.type === 'python' ? 'python' : 'javascript';
  const path = textValue(
    written,
    language === 'python'
      ? 'a file and a function, such as check.py:evaluate'
      : 'the path of a module whose default export is a function',
  );
  if (!files) throw settingError(written, 'cannot run here, where no file can be loaded. Remove it.');
  const evaluate = await files.loadFunction(path, language).catch((error: unknown) => {
    if (isGateError(error)) throw error;
    throw settingError(written, `cannot load ${path}: ${messageOf(error)}`);
  });
  return async ({ call: _call, files: _files, ...answer }) =>
    verdictOf(await evaluate({ ...answer, options: written.options ?? {} }));
}

function verdictOf(result: unknown): Verdict {
  const { score, reason, pass, passed = pass }: Record<string, unknown> = isRecord(result) ? result : { score: result };
  // The function's own reason may quote the answer.
  const detail = typeof reason === 'string' ? reason : undefined;
  // Other tools' checks give a verdict beside their score, and one that says no must not pass on its score.
  if (passed === false) return { score: 0, passed, reason: 'The function said that the answer does not pass.', detail };
  if (typeof score === 'boolean' || (typeof score === 'number' && score >= 0 && score <= 1)) {
    return { score: Number(score), reason: `The function returned ${score}.`, detail };
  }
  if (score === null) return { score, reason: 'The function gave no verdict.', detail };
  return { score: null, reason: 'The function must return true, false, a score from 0 to 1, or { score, reason }.' };
}
