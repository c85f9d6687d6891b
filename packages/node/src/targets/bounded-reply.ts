import { type Completion, failureOfDepth } from '@llm-gate/core/models';
import { type Limits, tooLarge } from './backend.ts';

/**
 * The reply, or a failed call that still has its cost. A function's reply crosses no wire on which it could be
 * measured, and a tool's arguments may have come as text, so this looks at what any backend made of its reply.
 */
export function boundedReply(completion: Completion, limits: Limits): Completion {
  const {
    text,
    contexts,
    toolCalls = [],
    turn,
    raw,
    usage,
    cost_usd,
    model,
    retries,
    steps,
    unseen,
    metered_usd,
    afterwards,
  } = completion;
  const ofTools = toolCalls.flatMap((call) => [call.arguments, call.result]);
  // `raw` and `turn` say again what the rest says.
  const isLarge = (): boolean => bytesOf([text, contexts, ofTools]) > limits.maxReplyBytes;
  const failure =
    failureOfDepth(raw?.context, turn?.content) ??
    ofTools.map((part) => failureOfDepth(part)).find(Boolean) ??
    (isLarge() ? tooLarge(limits) : undefined);
  return failure ? { ...failure, usage, cost_usd, model, retries, steps, unseen, metered_usd, afterwards } : completion;
}

/** Never more than the value takes as JSON. */
function bytesOf(value: unknown): number {
  if (typeof value === 'string') return Buffer.byteLength(value);
  if (typeof value !== 'object' || value === null) return value === undefined ? 0 : 1;
  return Object.values(value).reduce<number>((sum, inner) => sum + bytesOf(inner), 0);
}
