import type { Observation } from '@llm-gate/core/measure';
import type { Answer } from '@llm-gate/core/scoring';
export function answerOf({ prompt: question, response = '', contexts, labels: vars }: Observation): Answer {
  return { question, response, contexts, vars };
}
