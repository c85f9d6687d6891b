// Follows async iterables, and the stream helpers and tool runners of OpenAI's and Anthropic's SDKs.
import { fieldsOf } from '@llm-gate/core/base';
import { hook, type Method, type Target } from './hook.ts';
import type { OpenSpan } from './span.ts';

/** Runs `work` with the span as the current one. */
export type Within = <T>(work: () => T) => T;

interface Watcher {
  value(value: unknown): void;
  leaving?(): void;
  /** `left`: the application stopped reading before the end. */
  end(left: boolean): void;
}

/** Each helper by a method that it has, with the event in which it passes on the vendor's stream. */
const HELPER_EVENTS = { finalChatCompletion: 'chunk', finalResponse: 'event', finalMessage: 'streamEvent' };

export function followStream(stream: Target, span: OpenSpan, within: Within): void {
  // The SDKs' iterators end without a word when their request is aborted or times out.
  const isAborted = (): boolean => fieldsOf(fieldsOf(stream.controller).signal).aborted === true;
  let wasAborted = false;
  watch(stream, span, within, {
    value: (event) => span.readEvent(event),
    // They also abort it for a reader that leaves, which is the application's choice and no failure.
    leaving() {
      wasAborted = isAborted();
    },
    end: (left) => (left ? span.leaveStream(wasAborted) : span.endStream(isAborted() || undefined)),
  });
}

/** It yields a message for each request, or a stream helper. */
export function followToolRunner(runner: Target, span: OpenSpan, within: Within): void {
  watch(runner, span, within, {
    value(turn) {
      span.endRequest();
      if (isStreamHelper(turn as Target)) listen(turn as Target, span);
      else span.read(turn);
    },
    end: (left) => (left ? span.leaveStream() : span.endStream()),
  });
}

export function isStreamHelper(target: Target): boolean {
  return typeof target.on === 'function' && Object.keys(HELPER_EVENTS).some((method) => method in target);
}

/** A helper runs whether or not it is iterated. */
export function followHelper(helper: Target, span: OpenSpan): void {
  let failure: unknown = { name: 'StreamError' };
  let left = false;
  listen(helper, span);
  // A listener for `error` or `abort` would change how the helper reports one.
  hook(helper, '_emit', (emit, args) => {
    if (args[0] === 'error') [, failure] = args;
    return emit(...args);
  });
  // Leaving a loop over it aborts it too.
  hook(helper, Symbol.asyncIterator, (iterate) => {
    const iterator = iterate() as Target;
    hook(iterator, 'return', (leave, args) => {
      left = true;
      return leave(...args);
    });
    return iterator;
  });
  (helper.on as Method).call(helper, 'end', () => {
    if (helper.aborted && left) span.leaveStream();
    else if (helper.aborted) span.failAs('cancelled');
    else if (helper.errored) span.fail(failure);
    else span.endStream();
  });
}

function listen(helper: Target, span: OpenSpan): void {
  const on = (helper.on as Method).bind(helper);
  const [, event] = Object.entries(HELPER_EVENTS).find(([method]) => method in helper) ?? [];
  on(event, (payload: unknown) => span.readEvent(payload));
  // `runTools` emits this after each of its requests, streamed or not.
  if (event === 'chunk') on('chatCompletion', (whole: unknown) => span.endRequest(whole));
}

function watch(source: Target, span: OpenSpan, within: Within, watcher: Watcher): void {
  if (typeof source.next === 'function') {
    watchIterator(source, span, within, watcher);
    return;
  }
  // The SDKs' `tee()` goes straight to `iterator`, which their iteration uses too.
  hook(source, source.tee && source.iterator ? 'iterator' : Symbol.asyncIterator, (iterate) => {
    const iterator = iterate() as Target;
    if (Object.isExtensible(iterator)) watchIterator(iterator, span, within, watcher);
    else span.endUnread();
    return iterator;
  });
}

function watchIterator(iterator: Target, span: OpenSpan, within: Within, watcher: Watcher): void {
  for (const name of ['next', 'return', 'throw']) {
    hook(iterator, name, async (step, args) => {
      if (name === 'return') watcher.leaving?.();
      let result: unknown;
      try {
        // The body of a generator runs in the context of whoever asks for its next value.
        result = await within(() => step(...args));
      } catch (error) {
        span.fail(error);
        throw error;
      }
      const { done, value } = fieldsOf(result);
      if (done || name === 'return') watcher.end(name === 'return');
      else watcher.value(value);
      return result;
    });
  }
}
