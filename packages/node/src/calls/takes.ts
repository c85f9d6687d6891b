// The steps of the path that know which attempt at which case a call belongs to.

import { AsyncLocalStorage } from 'node:async_hooks';
import { type Completion, type FailureType, REDACTED, type Redact } from '@llm-gate/core/models';
import type { Owner, Take } from '@llm-gate/core/replay';
import type { RecordedReply } from '@llm-gate/core/report';
import type { Middleware } from './call.ts';
import { masked } from './masking.ts';

/** A judge is not told which case it grades, so the attempt is found in the context. Only a run with a recording sets it. */
export const currentTake = new AsyncLocalStorage<Take>();

/** Cancels the calls to judges and embedders of an attempt that is made by itself. */
export const currentSignal = new AsyncLocalStorage<AbortSignal | undefined>();

/** Makes calls that several cases share, as those of the one case that they belong to, whichever asked first. */
export function inTakeOf<T>(owner: Owner, work: () => T): T {
  const take = currentTake.getStore()?.options.takeOf?.(owner);
  return take ? currentTake.run(take, work) : work();
}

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

export const replayRecording: Middleware = (next, callee, { isOverhead = false }) => {
  const { wireOf, writtenWireOf = wireOf, redact, bill, keeps = () => true } = callee;
  if (!writtenWireOf) return next;
  return async (request) => {
    const take = currentTake.getStore();
    if (!take) return next(request);
    const { reply, end } = take.begin(masked(writtenWireOf(request), redact), isOverhead);
    const result = reply ? { completion: reply, ...(await bill(reply, request)), replayed: true } : await next(request);
    end(reply ?? (keeps(result.completion) ? recordable(result.completion, redact) : undefined), result.cost_usd);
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
