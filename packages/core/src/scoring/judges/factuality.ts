import { textOf } from '../../base/fields.ts';
import type { Evaluate } from '../evaluator.ts';
import { type Judges, NoVerdict } from './judges.ts';
import { COMPARE_FACTS } from './tasks.ts';

/** What each category of `COMPARE_FACTS` says of the answer. */
const FINDINGS = {
  A: 'The answer states a part of the expected facts.',
  B: 'The answer states the expected facts, and more.',
  C: 'The answer states the expected facts.',
  D: 'The answer contradicts the expected one.',
  E: 'The answer differs from the expected one, but not in its facts.',
};

export type FactCategory = keyof typeof FINDINGS;

const isCategory = (letter: string): letter is FactCategory => Object.hasOwn(FINDINGS, letter);

export function readFacts(reply: Record<string, unknown>): { category: FactCategory; reason: string; detail?: string } {
  const category = textOf(reply.category)?.trim().toUpperCase() ?? '';
  if (!isCategory(category)) throw new NoVerdict("The judge's reply lacks a category from A to E.");
  return { category, reason: FINDINGS[category], detail: textOf(reply.reason) };
}

export function factuality(judges: Judges): Evaluate {
  return async ({ question, response, reference }) => {
    const { category, ...why } = await judges.ask(COMPARE_FACTS, { question, reference, answer: response }, readFacts);
    return { score: Number(category !== 'D'), ...why };
  };
}
