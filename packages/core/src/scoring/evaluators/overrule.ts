import type { ToolCall } from '../../trace/message.ts';
import type { ScoredAnswer } from './score.ts';
/** Fails the answer, whatever its evaluators said. */
export function overruled(scored: ScoredAnswer, name: string, reason: string): ScoredAnswer {
  return {
    ...scored,
    status: 'failed',
    quality: 0,
    measures: { ...scored.measures, passed: 0 },
    failed: [name, ...scored.failed],
    scores: { [name]: 0, ...scored.scores },
    reasons: { [name]: reason, ...scored.reasons },
  };
}

/** Saying nothing breaks no rule about what must not be said, and still is no answer. */
export function unlessBlank(scored: ScoredAnswer, response: string, toolCalls: ToolCall[] | undefined): ScoredAnswer {
  const isBlank = response.trim() === '' && !toolCalls?.length;
  const isChecked = scored.measures.passed !== undefined;
  return isBlank && isChecked ? overruled(scored, 'non_empty', 'The answer is empty.') : scored;
}
