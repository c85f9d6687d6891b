import { AsyncLocalStorage } from 'node:async_hooks';
import { textOf } from '@llm-gate/core/base';
import type { AnyFunction, MethodTracer, SpanOptions, Tracer, TracerOptions, TracerStats } from './api.ts';
import { fileDestination, serverDestination } from './destinations.ts';
import { follow } from './follow.ts';
import type { Within } from './follow-streams.ts';
import { Outbox } from './outbox.ts';
import { problemsFor } from './problems.ts';
import { checkedFields, checkedLabels } from './record.ts';
import { OpenSpan, type Recorder } from './span.ts';

/** Records model calls as telemetry that the gate reads. Nothing that goes wrong in it reaches the application. */
export function createTracer(options: TracerOptions = {}): Tracer {
  const { file, url, token, contentMode = 'full' } = options;
  const problems = problemsFor(options.onError);
  if (contentMode !== 'full' && contentMode !== 'metadata-only') {
    problems.report('"contentMode" must be "full" or "metadata-only". No text is recorded until it is.');
  }
  const destination = url ? serverDestination(url, token) : fileDestination(String(file || 'traces.jsonl'));
  const outbox = new Outbox(destination, options, problems);
  const active = new AsyncLocalStorage<OpenSpan>();
  let open = 0;

  const recorder: Recorder = {
    project: textOf(options.project),
    run: textOf(options.run),
    labels: checkedLabels(options.labels, problems.report),
    keepsText: contentMode === 'full',
    problems,
    finish(finished) {
      open -= 1;
      if (finished) outbox.add(finished);
      else outbox.dropped += 1;
    },
  };

  const checked = (given: SpanOptions | undefined, name?: string): SpanOptions =>
    problems.guard(() => {
      const kind = (['call', 'task', 'tool'] as const).find((known) => known === given?.kind);
      if (given?.kind && !kind) problems.report('"kind" must be "call", "task" or "tool".');
      return { ...checkedFields(given ?? {}, problems.report), name: textOf(given?.name) ?? (name || undefined), kind };
    }) ?? {};

  const run = <T>(spanOptions: SpanOptions, work: (span: OpenSpan) => T): T => {
    const span = new OpenSpan(recorder, spanOptions, active.getStore());
    const within: Within = (step) => active.run(span, step);
    open += 1;
    let result: T;
    try {
      result = active.run(span, work, span);
    } catch (error) {
      span.fail(error);
      throw error;
    }
    try {
      return follow(result, span, within) as T;
    } catch {
      // It is frozen, or throws when it is looked at.
      span.endUnread();
      return result;
    }
  };

  const wrap = <F extends AnyFunction>(fn: F, given?: SpanOptions): F => {
    const spanOptions = checked(given, fn.name.replace(/^bound /, ''));
    // A proxy keeps the function's name, length and properties.
    return new Proxy(fn, {
      apply: (target, self, args) =>
        run(spanOptions, (span) => {
          span.readRequest(args[0]);
          return Reflect.apply(target, self, args);
        }),
    });
  };

  const method = (given?: SpanOptions): MethodTracer =>
    ((target: AnyFunction, _: unknown, descriptor?: PropertyDescriptor) =>
      descriptor ? { ...descriptor, value: wrap(descriptor.value, given) } : wrap(target, given)) as MethodTracer;

  const stats = (): TracerStats => ({
    open,
    buffered: outbox.buffered,
    delivered: outbox.delivered,
    dropped: outbox.dropped,
  });

  return {
    wrap,
    method,
    span: (given, work) => run(checked(given), work),
    current: () => active.getStore(),
    flush: () => outbox.flush().then(stats),
    stats,
  };
}
