import { messageOf } from '../../base/errors.ts';
import { type Fields, fieldsOf, isRecord } from '../../base/fields.ts';
import { readLabel } from '../../base/values/values.ts';
import type { LoggedCall } from '../format.ts';
import { type Attributes, readAttributes, recordsIn, textAt } from './attributes.ts';
import { forEachSpan, type RawSpan } from './containers.ts';
import { callsOfTrace } from './format.ts';
import { type SpanOptions, spanReader } from './read-span.ts';
import { isModelCall, type OtelSpan } from './span.ts';
import { tracesOf } from './traces.ts';

export interface SpanCall {
  /** In lower-case hex. */
  trace_id?: string;
  span_id?: string;
  parent_id?: string;
  name: string;
  observation: LoggedCall;
  /** The span is an agent's, and counts because this request has none of its calls. */
  isTotal: boolean;
  /** Why it failed, in words that may quote the prompt. */
  error?: string;
}

/** The model calls in one OTLP/JSON export request, and why any span was rejected. Other spans are passed over. */
export function readOtlpRequest(body: unknown, options: SpanOptions): { calls: SpanCall[]; rejected: string[] } {
  const read = spanReader(options);
  const spans: OtelSpan[] = [];
  const errors = new Map<OtelSpan | undefined, string | undefined>();
  const keep = (raw: RawSpan): void => {
    const { span, attributes } = read(raw);
    spans.push(span);
    if (span.failed) errors.set(span, errorMessageOf(raw.fields, attributes));
  };
  const faults = isRecord(body) ? forEachSpan(body, keep) : [];
  const calls = tracesOf(spans)
    .flatMap(callsOfTrace)
    .map(({ node, observation }) => {
      const { trace, id, parent, name } = node.span;
      // Only the span around a stream may know that it broke off.
      const error =
        observation.status === 'error' ? (errors.get(node.span) ?? errors.get(node.parent?.span)) : undefined;
      return {
        trace_id: trace,
        span_id: id,
        parent_id: parent,
        name,
        observation,
        isTotal: !isModelCall(node.span),
        error,
      };
    });
  return { calls, rejected: faults.map(messageOf) };
}

function errorMessageOf({ status, events }: Fields, attributes: Attributes): string | undefined {
  const holders = [attributes, ...recordsIn(events).map((event) => readAttributes(event.attributes))];
  const stated = holders.map((holder) => textAt(holder, ['exception.message', 'error.message']));
  return readLabel(fieldsOf(status).message) ?? stated.findLast(Boolean);
}
