import { messageOf } from '../../base/errors.ts';
import { isRecord } from '../../base/fields.ts';
import type { Observation } from '../../measure/observation.ts';
import { callsOf } from './calls.ts';
import { forEachSpan } from './containers.ts';
import { type SpanOptions, spanReader } from './read-span.ts';
import type { OtelSpan } from './span.ts';
import { tracesOf } from './traces.ts';
import { treeOf } from './tree.ts';

export interface SpanCall {
  /** In lower-case hex. */
  trace_id?: string;
  span_id?: string;
  parent_id?: string;
  name: string;
  /** Not priced: it has a cost only where a span reports one. */
  observation: Observation;
}

/** The model calls in one OTLP/JSON export request, and why any span was rejected. Other spans are passed over. */
export function readOtlpRequest(body: unknown, options: SpanOptions): { calls: SpanCall[]; rejected: string[] } {
  const read = spanReader(options);
  const spans: OtelSpan[] = [];
  const faults = isRecord(body) ? forEachSpan(body, (raw) => spans.push(read(raw).span)) : [];
  const calls = tracesOf(spans)
    .flatMap((trace) => callsOf(treeOf(trace)))
    .map(({ node, observation }) => {
      const { trace, id, parent, name } = node.span;
      return { trace_id: trace, span_id: id, parent_id: parent, name, observation };
    });
  return { calls, rejected: faults.map(messageOf) };
}
