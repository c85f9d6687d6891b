import { oneLine, truncate } from '@llm-gate/core/base';
import type { Completion, Redact } from '@llm-gate/core/models';
import type { WorkStep } from '@llm-gate/core/trace';

const LONGEST_ERROR = 500;

/** Removes secrets from all that a backend returned, before anything else can see or store it. */
export function scrub(completion: Completion, redact: Redact): Completion {
  const { text, contexts, toolCalls, turn, steps, model, failure } = completion;
  const within = (value: unknown): unknown => {
    if (typeof value === 'string') return redact(value);
    if (typeof value !== 'object' || value === null) return value;
    if (Array.isArray(value)) return value.map((item) => within(item));
    return Object.fromEntries(Object.entries(value).map(([key, inner]) => [redact(key), within(inner)]));
  };
  const cleanText = text && redact(text);
  const cleanTurn = turn && { api: turn.api, content: within(turn.content) };
  // A secret that spans two parts of a turn is recognised in neither. The text and the calls can stand in for the turn.
  const hidesSecret = cleanText !== text && JSON.stringify(cleanTurn?.content) === JSON.stringify(turn?.content);
  return {
    ...completion,
    text: cleanText,
    turn: hidesSecret ? undefined : cleanTurn,
    contexts: contexts?.map(redact),
    toolCalls: toolCalls?.map((call) => ({
      ...(call.id !== undefined && { id: redact(call.id) }),
      name: redact(call.name),
      arguments: within(call.arguments),
      ...(call.result !== undefined && { result: within(call.result) }),
    })),
    steps: steps?.map((step) => within(step) as WorkStep),
    model: model && redact(model),
    // Shortened only afterwards, since half of a key would no longer be recognised.
    failure: failure && {
      type: failure.type,
      message: truncate(oneLine(redact(failure.message)).trim(), LONGEST_ERROR),
    },
  };
}
