// Follows a function's result to its end. SDKs return promises and streams with methods of their own, so the
// application gets the very object back, with a hook on the methods through which it is consumed.
import { types } from 'node:util';
import { fieldsOf } from '@llm-gate/core/base';
import type { OpenSpan } from './span.ts';

type Method = (this: unknown, ...args: unknown[]) => unknown;
type Target = Record<PropertyKey, unknown>;

/** Runs `work` with the span as the current one. */
export type Within = <T>(work: () => T) => T;

/** The stream helpers of the Anthropic and OpenAI SDKs, by a method that each has, and the event that it emits. */
const HELPER_EVENTS = { finalChatCompletion: 'chunk', finalResponse: 'event', finalMessage: 'streamEvent' };

/** Returns what the application is to get in place of `result`. */
export function follow(result: unknown, span: OpenSpan, within: Within): unknown {
  const target = fieldsOf(result) as Target;
  if (typeof target.then !== 'function') {
    followValue(result, span, within);
    return result;
  }

  const resolved = (value: unknown): unknown => {
    try {
      followValue(value, span, within);
    } catch {
      // A value that cannot be inspected is still the application's.
      span.succeed();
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
  // Node's and the web's own streams carry bytes, and are mostly piped rather than iterated.
  const isStream = typeof target[Symbol.asyncIterator] === 'function' && !target.pipe && !target.pipeTo;
  const [, event] = (isStream && Object.entries(HELPER_EVENTS).find(([method]) => method in target)) || [];
  if (!isStream) span.succeed(value);
  else if (event) followHelper(target, event, span);
  else if (typeof target.next === 'function') followIterator(target, span, within);
  else followIterable(target, span, within);
}

function followIterable(iterable: Target, span: OpenSpan, within: Within): void {
  // The SDKs' `tee()` goes straight to `iterator`, which their iteration uses too.
  hook(iterable, iterable.tee && iterable.iterator ? 'iterator' : Symbol.asyncIterator, (iterate) => {
    const iterator = iterate() as Target;
    if (Object.isExtensible(iterator)) followIterator(iterator, span, within);
    return iterator;
  });
}

/** These run whether or not they are iterated. A listener for `error` would change how they report one. */
function followHelper(helper: Target, event: string, span: OpenSpan): void {
  const on = (helper.on as Method).bind(helper);
  on(event, (payload: unknown) => span.readEvent(payload));
  on('end', () => (helper.errored && !helper.aborted ? span.fail({ name: 'StreamError' }) : span.succeed()));
}

function followIterator(iterator: Target, span: OpenSpan, within: Within): void {
  for (const name of ['next', 'return', 'throw']) {
    hook(iterator, name, async (step, args) => {
      try {
        // The body of a generator runs in the context of whoever asks for its next value.
        const result = await within(() => step(...args));
        const { done, value } = fieldsOf(result);
        if (done || name === 'return') span.succeed();
        else span.readEvent(value);
        return result;
      } catch (error) {
        span.fail(error);
        throw error;
      }
    });
  }
}

/** Shadows a method on this one object, unseen by `Object.keys`. Throws if the object is frozen. */
function hook(target: Target, name: PropertyKey, around: (original: Method, args: unknown[]) => unknown): void {
  const original = target[name];
  if (typeof original !== 'function') return;
  const value = (...args: unknown[]): unknown => around(original.bind(target), args);
  Object.defineProperty(target, name, { value, configurable: true, writable: true });
}
