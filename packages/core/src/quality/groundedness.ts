import type { Verdict } from '../evals/evaluator.ts';
import { contentStems, oncePerAnswer, readingOf } from './reading.ts';

export const groundedness = oncePerAnswer((answer): Verdict => {
  const { response, context } = readingOf(answer);
  const known = contentStems(context);
  const used = [...contentStems(response)];
  const supported = used.filter((stem) => known.has(stem)).length;
  return { score: supported / (used.length || 1), reason: `The context has ${supported} of the answer's words.` };
});
