// The steps of the path that know which attempt at which case a call belongs to.

import { AsyncLocalStorage } from 'node:async_hooks';
import { fieldsOf, mapTexts } from '@llm-gate/core/base';
import { type Completion, type FailureType, REDACTED, type Redact } from '@llm-gate/core/models';
import type { Take } from '@llm-gate/core/replay';
import type { RecordedReply } from '@llm-gate/core/report';
import type { Middleware } from './call.ts';

/** A judge is not told which case it grades, so the attempt is found in the context. Only a run with a recording sets it. */
export const currentTake = new AsyncLocalStorage<Take>();

/** The model did reply, and the same request may well get the same again. */
const REPLIES: FailureType[] = ['refused', 'truncated', 'empty_reply'];

export const undoEdits: Middleware = (next, { wireOf, withWire }, { isOverhead }) => {
  if (!wireOf || !withWire) return next;
  return (request) => {
    const take = currentTake.getStore();
    if (!take?.options.undo) return next(request);
    const wire = wireOf(request);
    const fresh = withWire(request, wire);
    return next((fresh && !isOverhead && withWire(request, take.rewrite(wire))) || (fresh ?? request));
  };
};

export const replayRecording: Middleware = (next, { wireOf, redact, bill }, { isOverhead = false }) => {
  if (!wireOf) return next;
  return async (request) => {
    const take = currentTake.getStore();
    if (!take) return next(request);
    const { address, body } = wireOf(request);
    const { reply, end } = take.begin({ address: redact(address), body: fieldsOf(mapTexts(body, redact)) }, isOverhead);
    const result = reply ? { completion: reply, ...(await bill(reply, request)), replayed: true } : await next(request);
    end(reply ?? recordable(result.completion, redact), result.cost_usd);
    const forget = async (): Promise<void> => {
      end(undefined, 0);
      await ('forget' in result && result.forget?.());
    };
    return { ...result, forget };
  };
};

function recordable(completion: Completion, redact: Redact): RecordedReply | undefined {
  const { text, toolCalls, turn, vectors, steps, finish, usage, cost_usd, model, failure, paused, body, unseen } =
    completion;
  if (unseen !== undefined || (failure ? !REPLIES.includes(failure.type) : !finish && !vectors && !body))
    return undefined;
  // All but the bytes has been scrubbed, and in a stream those may hold a secret in pieces.
  const bytes = body && Buffer.from(body.data, body.encoding).toString();
  if (bytes && (redact(bytes) !== bytes || JSON.stringify([text, toolCalls]).includes(REDACTED))) return undefined;
  return { text, toolCalls, turn, vectors, steps, finish, usage, cost_usd, model, failure, paused, body };
}
