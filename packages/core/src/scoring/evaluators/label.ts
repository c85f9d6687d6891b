import { foldText, withoutEmphasis } from '../../base/text/fold.ts';
import { confusionMeasure, recallMeasure } from '../../measure/summary/confusion.ts';
import type { WrittenEvaluator } from '../../policy/evaluator-file.ts';
import type { Answer, Evaluate } from '../evaluator.ts';
import { quote } from '../quality/quote.ts';
import { settingError, textValue } from './definition.ts';
import { type EvaluatorSpec, isWritten } from './spec.ts';

/** Each class is a metric of every scope and a column of the stored cases. */
const MAX_CLASSES = 200;

/** What is left of `**"Billing."**`, which is how models write a label. */
function keyOf(text: string): string {
  const bare = withoutEmphasis(foldText(text)).trim().replace(/\.$/, '');
  return bare.replace(/^(["'])(.*?)\.?\1$/s, '$2');
}

/** Compares the answer with the expected class, and gives the measures behind recall and the confusion matrix. */
export function label(written: WrittenEvaluator): Evaluate {
  const stated = written.value === undefined ? undefined : textValue(written, 'the expected class');
  const classes = new Map(written.classes?.map((name) => [keyOf(name), name]));

  return ({ response, reference = '' }) => {
    const wanted = (stated ?? reference).trim();
    const expected = classes.get(keyOf(wanted)) ?? wanted;
    const isRight = keyOf(response) === keyOf(expected);
    // Any other answer is the model's own text, which must not reach the name of a measure.
    const given = isRight ? expected : classes.get(keyOf(response));
    const score = Number(isRight);
    const measures = { accuracy: score, [recallMeasure(expected)]: score, [confusionMeasure(expected, given)]: 1 };
    if (isRight) return { score, reason: 'The answer is the expected class.', measures };
    const reason = given === undefined ? 'The answer is none of the classes.' : 'The answer is another class.';
    return { score, reason, detail: `Expected ${quote(expected)}, and found ${quote(response)}.`, measures };
  };
}

/** Tells each `label` evaluator the classes of all the cases, so that it can tell a wrong class from a stray answer. */
export function withClasses<Case extends Pick<Answer, 'reference' | 'references'> & { evaluators: EvaluatorSpec[] }>(
  cases: Case[],
): Case[] {
  const spellings = new Map<string, string>();
  for (const { evaluators, reference, references = [reference] } of cases) {
    for (const written of evaluators.filter(isWritten).filter(({ type }) => type === 'label')) {
      const names = written.value === undefined ? references : [textValue(written, 'the expected class')];
      for (const name of names.flatMap((one) => one?.trim() || [])) {
        // Whatever the order of the cases, one spelling names the class.
        const known = spellings.get(keyOf(name));
        if (known === undefined || name > known) spellings.set(keyOf(name), name);
      }
      if (spellings.size > MAX_CLASSES) {
        throw settingError(
          written,
          `takes at most ${MAX_CLASSES} classes, and the cases expect more. For free text, use exact.`,
        );
      }
    }
  }
  if (spellings.size === 0) return cases;
  const classes = [...spellings.values()];
  return cases.map((one) => ({
    ...one,
    evaluators: one.evaluators.map((written) => (written.type === 'label' ? { ...written, classes } : written)),
  }));
}
