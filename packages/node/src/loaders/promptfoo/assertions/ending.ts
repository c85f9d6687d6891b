// Assertions on how a reply ended.

import { fieldsOf, textOf } from '@llm-gate/core/base';
import { NoVerdict } from '@llm-gate/core/scoring';
import { type AssertionType, finding, needsText, turned } from './assertion.ts';

export const isRefusal: AssertionType = {
  takesRefusal: true,
  becomes: () => async (subject) => {
    const { context, transform, text, check } = subject;
    if (fieldsOf(context.providerResponse).isRefusal === true && !transform)
      return finding(subject, true, 'The provider reported a refusal.');
    return turned(subject, await check({ type: 'refusal' }, { response: text }));
  },
};

export const finishReason: AssertionType = {
  lacks: needsText,
  takesRefusal: true,
  becomes: () => (subject) => {
    const given = textOf(fieldsOf(subject.context.providerResponse).finishReason)?.toLowerCase();
    // That it is unknown does not show that it was another.
    if (!given && subject.inverse) throw new NoVerdict('The provider gave no finish reason.');
    if (!given) return finding(subject, false, 'The provider gave no finish reason.');
    const holds = given === String(subject.value).toLowerCase();
    return finding(subject, holds, `The finish reason ${holds ? 'is' : 'is not'} the value.`, `It is "${given}".`);
  },
};
