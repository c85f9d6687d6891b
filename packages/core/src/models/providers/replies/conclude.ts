import { withoutReasoning } from '../../../base/text/reasoning.ts';
import { parseExactJson } from '../../../base/values/exact-json.ts';
import { statedCostOf } from '../../../measure/usage/usage.ts';
import type { ToolCall } from '../../../trace/message.ts';
import type { Completion, Failure } from '../completion.ts';
import { type Draft, usageOfDraft } from './draft.ts';

/**
 * What a reply amounts to. One that holds no usable answer is a failure, though it still has its usage. `maySayNothing`
 * is for a reply that is only a part of its turn.
 */
export function conclude(draft: Draft, streamed: boolean, maySayNothing = false): Completion {
  const text = withoutReasoning(draft.text);
  const toolCalls = draft.toolCalls.map(({ id, name, json, value }) => toolCall(name, json || value, id));
  const called = toolCalls.length > 0;
  const cutShort = draft.finish === 'truncated';
  const finish = draft.refusal !== undefined ? 'refused' : cutShort ? 'truncated' : called ? 'tool-call' : 'complete';

  const failure = (): Failure | undefined => {
    if (finish === 'refused') return { type: 'refused', message: `the model refused: ${draft.refusal}` };
    if (streamed && !draft.finish) return { type: 'invalid_reply', message: 'the stream ended before the answer did.' };
    if (text.trim() !== '' || called || (maySayNothing && draft.finish === 'complete')) return undefined;
    if (cutShort) return { type: 'truncated', message: 'the token limit came before any answer. Raise max_tokens.' };
    return { type: 'empty_reply', message: 'the reply holds no answer.' };
  };
  return {
    text,
    toolCalls: called ? toolCalls : undefined,
    finish,
    usage: usageOfDraft(draft),
    cost_usd: statedCostOf(draft.usage),
    model: draft.model,
    failure: failure(),
  };
}

/** Arguments that are not valid JSON stay as text, for an evaluator to reject. */
export function toolCall(name: string, input: unknown, id?: string): ToolCall {
  const call = id ? { id, name } : { name };
  try {
    return { ...call, arguments: typeof input === 'string' ? parseExactJson(input) : (input ?? {}) };
  } catch {
    return { ...call, arguments: input };
  }
}
