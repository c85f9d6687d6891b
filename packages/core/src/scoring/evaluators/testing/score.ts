import { createScorer } from '../scorer.ts';

export const REFUNDS = {
  question: 'How long do refunds take?',
  contexts: ['Refunds take 30 days. Acme pays them to the original card. Shipping is free above $1,000.'],
};

/** Prepares the evaluators and scores one answer, which may be just its text. */
export async function score(evaluators, answer, { threshold, ...options } = {}) {
  const scorer = createScorer(options);
  const prepared = await scorer.prepare([evaluators].flat());
  return scorer.score(typeof answer === 'string' ? { response: answer } : answer, prepared, threshold);
}

export async function scoreOf(evaluator, answer) {
  return (await score(evaluator, answer)).scores[evaluator.type];
}
