import { isRecord, MalformedRecord } from '@llm-gate/core/base';
import { holdsSpans, readSpanCalls } from '@llm-gate/core/telemetry';
import type { OtlpQuery } from '../api/ingest.ts';
import { Refusal } from '../http/refusal.ts';
import type { Services } from '../services.ts';
import { getChildren, hasCallDuring } from '../store/find-traces.ts';
import type { StoredTrace } from '../store/stored-trace.ts';
import { storedTraceOf } from './arrival.ts';

const LABELS = ['service', 'version', 'environment'];

/** The model calls of an export request, and why any span was rejected. Ids come from the spans, so a retry is safe. */
export async function readSpans(
  { database, readOptions }: Services,
  body: unknown,
  query: OtlpQuery,
  now: number,
): Promise<{ traces: StoredTrace[]; rejected: string[] }> {
  // An exporter with nothing to send writes `{}`.
  if (!isRecord(body) || !(holdsSpans(body) || Object.keys(body).length === 0)) {
    throw new Refusal(400, 'the body needs "resourceSpans", as in an OTLP export request.', ['body', 'resourceSpans']);
  }
  const { calls, rejected } = await readSpanCalls(body, { ...readOptions, fields: [...readOptions.fields, ...LABELS] });
  const traces: StoredTrace[] = [];
  for (const { trace_id, span_id, parent_id, name, observation, error, isTotal } of calls) {
    const idOf = (span?: string): string | undefined => span && trace_id && `${trace_id}-${span}`;
    const place = { id: idOf(span_id), trace_id, parent_id: idOf(parent_id), name };
    try {
      const trace = storedTraceOf({ ...query, ...place, observation: { ...observation, error } }, now);
      // An agent's calls end before it does, so they may have come in an earlier request.
      traces.push(isTotal && (await hasCallDuring(database, trace)) ? asTask(trace) : trace);
    } catch (fault) {
      if (!(fault instanceof MalformedRecord)) throw fault;
      rejected.push(fault.message);
    }
  }
  const children = await getChildren(database, traces);
  return {
    traces: traces.map((trace) => (children.some((child) => wraps(trace, child)) ? asTask(trace) : trace)),
    rejected,
  };
}

/** A framework's span reports again the call that a client's span reported, and ends, and so arrives, after it. */
function wraps({ id, observation: outer }: StoredTrace, { parent_id, kind, observation: inner }: StoredTrace): boolean {
  if (parent_id !== id || inner.status !== outer.status) return false;
  const sameTokens = outer.input_tokens === undefined || outer.input_tokens === inner.input_tokens;
  return kind === 'task' || sameTokens || outer.labels.model === inner.labels.model;
}

/** It stays in the trace, without usage, so that a span around it is known for a wrapper too. */
function asTask(trace: StoredTrace): StoredTrace {
  const { labels, timestamp, status, error_type, error, latency_ms } = trace.observation;
  const observation = { labels, timestamp, status, error_type, error, latency_ms };
  return { ...trace, kind: 'task', eval_status: 'skipped', observation };
}
