// The results of `streamText` and `streamObject` have no public way to watch them: every getter consumes the stream.
// All of those read from the field `baseStream`, so the tracer puts itself there, and pulls only when they do.
import { fieldsOf } from '@llm-gate/core/base';
import { readAiSdk } from '@llm-gate/core/models';
import { hook, type Target } from './hook.ts';
import type { OpenSpan } from './span.ts';

interface Tap {
  chunk?(chunk: unknown): void;
  end?(): void;
  error?(error: unknown): void;
  cancel(): void;
}

export function followAiSdkStream(result: Target, span: OpenSpan): void {
  // The SDK reports an error as a part, and may go on to finish the step with its usage.
  let failure: { error: unknown } | undefined;
  const end = (left: boolean): void => {
    if (failure) span.fail(failure.error);
    else if (left) span.leaveStream();
    else span.endStream();
  };
  const read = (chunk: unknown): void => {
    const part = fieldsOf(fieldsOf(chunk).part ?? chunk);
    if (part.type === 'error') failure ??= { error: part.error };
    else if (part.type === 'abort') span.failAs('cancelled');
    else if (part.type === 'start-step') span.endRequest();
    else if (part.type !== 'start') span.readEvent(part, readAiSdk);
    if (part.type === 'finish') end(false);
  };
  // A frozen result must be found out before its stream is locked.
  Object.assign(result, { baseStream: result.baseStream });
  result.baseStream = tapped(result.baseStream as ReadableStream, {
    chunk: read,
    end: () => end(false),
    error: (error) => span.fail(error),
    cancel: () => end(true),
  });

  // Each reader gets a branch, and the SDK keeps one, so it never cancels the stream when the last reader has left.
  let readers = 0;
  hook(result, 'teeStream', (tee, args) => {
    const branch = tee(...args) as ReadableStream;
    readers += 1;
    return tapped(branch, {
      cancel() {
        readers -= 1;
        if (readers === 0) end(true);
      },
    });
  });
}

function tapped(source: ReadableStream, tap: Tap): ReadableStream {
  const reader = source.getReader();
  let isCancelled = false;
  return new ReadableStream(
    {
      async pull(controller) {
        const { done, value } = await reader.read().catch((error) => {
          tap.error?.(error);
          throw error;
        });
        if (isCancelled) return;
        if (done) {
          tap.end?.();
          controller.close();
        } else {
          tap.chunk?.(value);
          controller.enqueue(value);
        }
      },
      cancel(reason) {
        isCancelled = true;
        tap.cancel();
        return reader.cancel(reason);
      },
    },
    { highWaterMark: 0 },
  );
}
