import { hashOf } from '../../base/digest.ts';
import { VERSION } from '../../base/version.ts';

/** An attribute is an integer or a double by its name, so that a cost of exactly 1 does not change its type. */
const INTEGER_KEYS = /tokens$|_count$/;

export type Values = Record<string, string | string[] | number | boolean | null | undefined>;

/** A span before it has ids, or OTLP's spelling. */
export interface Draft {
  name: string;
  /** A call to a model, as against work inside the application. */
  client?: boolean;
  /** Milliseconds after the trace's `start`. */
  offset: number;
  duration: number;
  failed: boolean;
  message?: string;
  attributes: Values;
  events?: { name: string; attributes: Values }[];
  /** The index of its parent in the trace. */
  parent?: number;
}

export interface DraftTrace {
  /** Milliseconds since the epoch. */
  start: number;
  spans: Draft[];
}

/** An `ExportTraceServiceRequest` in OTLP's JSON encoding. */
export interface OtlpRequest {
  resourceSpans: { resource: object; scopeSpans: { scope: object; spans: object[] }[] }[];
}

const KIND = { internal: 1, client: 3 };
const STATUS_ERROR = 2;

/** Ids come from a trace's content and place, so that a backend which gets an export twice can tell. */
export function requestOf(traces: DraftTrace[], resource: Values): OtlpRequest {
  const spans = traces.flatMap((trace, place) => {
    const traceId = hashOf(JSON.stringify([resource, place, trace])).slice(0, 32);
    const idOf = (index: number): string => hashOf(`${traceId} ${index}`).slice(0, 16);
    return trace.spans.map((span, index) => {
      const start = nanosOf(trace.start) + nanosOf(span.offset);
      const end = String(start + nanosOf(span.duration));
      return {
        traceId,
        spanId: idOf(index),
        parentSpanId: span.parent === undefined ? undefined : idOf(span.parent),
        name: span.name,
        kind: span.client ? KIND.client : KIND.internal,
        startTimeUnixNano: String(start),
        endTimeUnixNano: end,
        attributes: attributesOf(span.attributes),
        events: span.events?.map(({ name, attributes }) => ({
          timeUnixNano: end,
          name,
          attributes: attributesOf(attributes),
        })),
        status: span.failed ? { code: STATUS_ERROR, message: span.message } : {},
      };
    });
  });
  const scopeSpans = [{ scope: { name: 'llm-gate', version: VERSION }, spans }];
  return { resourceSpans: [{ resource: { attributes: attributesOf(resource) }, scopeSpans }] };
}

function nanosOf(millis: number): bigint {
  return BigInt(Math.floor(millis)) * 1_000_000n + BigInt(Math.round((millis - Math.floor(millis)) * 1e6));
}

function attributesOf(values: Values): object[] {
  return Object.entries(values).flatMap(([key, value]) =>
    value === undefined || value === null ? [] : { key, value: anyValueOf(key, value) },
  );
}

function anyValueOf(key: string, value: string | string[] | number | boolean): object {
  if (Array.isArray(value)) return { arrayValue: { values: value.map((item) => anyValueOf(key, item)) } };
  if (typeof value === 'string') return { stringValue: value };
  if (typeof value === 'boolean') return { boolValue: value };
  return INTEGER_KEYS.test(key) && Number.isSafeInteger(value) ? { intValue: String(value) } : { doubleValue: value };
}
