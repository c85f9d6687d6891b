import { asText, fieldsOf, messageOf, textOf } from '@llm-gate/core/base';
import { type Answer, NoVerdict } from '@llm-gate/core/scoring';
import type { Runtime } from '../runtime.ts';
import type { Assertion, Subject } from './assertion.ts';
import { runWithContext } from './code.ts';
import { withValue } from './table.ts';
import { transformed } from './transform.ts';

/** Whether its value or the output that it checks is known only once there is an answer. */
export function isLate({ script, template, transform }: Assertion): boolean {
  return Boolean(script || template || transform);
}

export async function subjectOf(
  runtime: Runtime,
  assertion: Assertion,
  answer: Answer,
  surroundings: Pick<Subject, 'judges' | 'check' | 'others'>,
): Promise<Subject> {
  const { response, question, vars: own = {}, call } = answer;
  // A row of a dataset was not answered by promptfoo's kind of provider.
  const { context, output: given } = call?.raw ?? {
    output: response,
    context: { prompt: question, vars: own, test: { vars: own }, providerResponse: { output: response } },
  };
  const [prompt = '', vars] = [textOf(context.prompt), fieldsOf(context.vars)];
  const { script, transform, type } = assertion;
  try {
    const told = { vars, prompt: { label: prompt }, metadata: context.metadata };
    const output = transform ? await transformed(runtime, transform, given, told) : given;
    const subject = {
      ...assertion,
      output,
      text: asText(output),
      prompt,
      vars,
      context,
      runtime,
      answer,
      ...surroundings,
    };
    const givesValue = script && type !== 'javascript' && type !== 'python';
    const valued = givesValue
      ? { ...assertion, script: undefined, value: await runWithContext(script, subject) }
      : assertion;
    return { ...subject, ...(await withValue(runtime, valued, vars)) };
  } catch (error) {
    throw new NoVerdict('Its transform or its value failed.', messageOf(error));
  }
}
