import { GateError } from '../../base/errors.ts';
import { groupDigits, truncate } from '../../base/text/words.ts';
import type { OtelSpan } from './span.ts';

/** Spans with ids but no trace id may still be each other's parents. One without any id stands alone. */
export function traceKey({ trace, id }: OtelSpan): string | undefined {
  return trace ?? (id === undefined ? undefined : '');
}

/** A trace is put together in memory, at about a kilobyte for each span. */
const MAX_SPANS_IN_TRACE = 250_000;

/** The spans of each trace. One that was written twice, perhaps first unfinished, is there once. */
export function tracesOf(spans: Iterable<OtelSpan>): OtelSpan[][] {
  const traces = new Map<unknown, OtelSpan[]>();
  for (const span of spans) {
    const key = traceKey(span) ?? span;
    const trace = traces.get(key);
    if (!trace) traces.set(key, [span]);
    else if (trace.push(span) > MAX_SPANS_IN_TRACE) throw traceTooLarge(span);
  }
  return Array.from(traces.values(), withoutCopies);
}

const FEW_SPANS = 8;

function withoutCopies(spans: OtelSpan[]): OtelSpan[] {
  const isFirstOfId = ({ id }: OtelSpan, at: number): boolean => spans.findIndex((other) => other.id === id) === at;
  if (spans.length <= FEW_SPANS && spans.every(isFirstOfId)) return spans;
  const kept = new Map<unknown, OtelSpan>();
  for (const span of spans) {
    // Copies share their start too, which tells them from spans whose integer ids were rounded to one double.
    const key = span.id === undefined ? span : `${span.id} ${Math.floor(span.start ?? 0)}`;
    if (!span.open || !kept.has(key)) kept.set(key, span);
  }
  return [...kept.values()];
}

function traceTooLarge({ trace }: OtelSpan): GateError {
  const subject =
    trace === undefined ? 'the spans with no trace id count as one trace, which' : `trace ${truncate(trace, 40)}`;
  return new GateError(
    `${subject} has more than the limit of ${groupDigits(MAX_SPANS_IN_TRACE)} spans. ` +
      'Start a trace for each request, and not one for the whole process.',
  );
}
