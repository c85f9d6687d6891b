// Follows a function's result to its end. SDKs return promises and streams with methods of their own, so the
// application gets the very object back, with a hook on the methods through which it is consumed.

import { types } from 'node:util';
import { fieldsOf } from '@llm-gate/core/base';
import { followAiSdkStream } from './follow-ai-sdk.ts';
import { followHelper, followStream, followToolRunner, isStreamHelper, type Within } from './follow-streams.ts';
import { dataOf, hook, type Method, type Target } from './hook.ts';
import type { OpenSpan } from './span.ts';

/** Returns what the application is to get in place of `result`. */
export function follow(result: unknown, span: OpenSpan, within: Within): unknown {
  const target = fieldsOf(result) as Target;
  // Anthropic's tool runner can be awaited too, but then it iterates over itself.
  if (typeof target.runUntilDone === 'function') {
    followToolRunner(target, span, within);
    return result;
  }
  if (typeof target.then !== 'function') {
    followValue(result, span, within);
    return result;
  }

  const resolved = (value: unknown): unknown => {
    try {
      followValue(value, span, within);
    } catch {
      // A value that cannot be inspected is still the application's.
      span.endUnread();
    }
    return value;
  };
  const rejected = (error: unknown): never => {
    span.fail(error);
    throw error;
  };
  // A derived promise, as a handler on the original would hide a rejection that the application forgot.
  if (isPlainPromise(result)) return result.then(resolved, rejected);
  followThenable(target, span, resolved);
  return result;
}

function isPlainPromise(value: unknown): value is Promise<unknown> {
  return types.isPromise(value) && value.constructor.name === 'Promise' && Object.keys(value).length === 0;
}

/** Calling `then` may start a query or use up a response body, so the tracer waits for the application to call it. */
function followThenable(thenable: Target, span: OpenSpan, resolved: (value: unknown) => unknown): void {
  let settled = false;
  const once = (note: (outcome: unknown) => unknown, next: unknown, otherwise: Method) => (outcome: unknown) => {
    if (!settled) note(outcome);
    settled = true;
    return (typeof next === 'function' ? next : otherwise)(outcome);
  };
  hook(thenable, 'then', (then, [onValue, onError]) =>
    then(
      once(resolved, onValue, (value) => value),
      once(
        (error) => span.fail(error),
        onError,
        (error) => Promise.reject(error),
      ),
    ),
  );
  if (!types.isPromise(thenable)) return;
  // The SDKs' versions of these do not go through `then`.
  for (const name of ['catch', 'finally', 'withResponse']) {
    hook(thenable, name, (original, args) => {
      thenable.then(undefined, () => {});
      return original(...args);
    });
  }
}

function followValue(value: unknown, span: OpenSpan, within: Within): void {
  const target = fieldsOf(value) as Target;
  const { data, response, stream, baseStream, $metadata } = dataOf(value);
  // What `withResponse()` gives, and Bedrock's `ConverseStream`.
  const inner = isResponse(response) ? data : $metadata && stream;
  if (inner) followValue(inner, span, within);
  else if (baseStream) followAiSdkStream(target, span);
  else if (isStreamHelper(target)) followHelper(target, span);
  else if (isStream(target)) followStream(target, span, within);
  else if (isResponse(value) && !value.ok) span.failAs(`http_${value.status}`);
  else span.succeed(value);
}

/** Node's and the web's own streams carry bytes, and are mostly piped rather than iterated. */
function isStream(target: Target): boolean {
  return typeof target[Symbol.asyncIterator] === 'function' && !target.pipe && !target.pipeTo;
}

/** Not by its class, since an SDK may bring a `fetch` of its own. */
function isResponse(value: unknown): value is Response {
  return typeof value === 'object' && value !== null && 'bodyUsed' in value && 'status' in value;
}
