import { getOrCreate } from '../../../base/maps.ts';
import type { OtelSpan } from './span.ts';

/** Spans with ids but no trace id may still be each other's parents. One without any id stands alone. */
export function traceKey({ trace, id }: OtelSpan): string | undefined {
  return trace ?? (id === undefined ? undefined : '');
}

/** The spans of each trace. One that was written twice, perhaps first unfinished, is there once. */
export function tracesOf(spans: Iterable<OtelSpan>): OtelSpan[][] {
  const traces = new Map<unknown, Map<unknown, OtelSpan>>();
  for (const span of spans) {
    const trace = getOrCreate(traces, traceKey(span) ?? span, () => new Map());
    // Copies share their start too, which tells them from spans whose integer ids were rounded to one double.
    const key = span.id === undefined ? span : `${span.id} ${Math.floor(span.start ?? 0)}`;
    if (!span.open || !trace.has(key)) trace.set(key, span);
  }
  return Array.from(traces.values(), (trace) => [...trace.values()]);
}
