import { isRecord, messageOf } from '@llm-gate/core/base';
import { loadPricer } from '@llm-gate/core/models';
import { holdsSpans, readOtlpRequest } from '@llm-gate/core/telemetry';
import type { OtlpQuery } from '../api/ingest.ts';
import type { Database } from '../database/database.ts';
import { Refusal } from '../http/refusal.ts';
import { getChildren } from '../store/find-traces.ts';
import type { StoredTrace } from '../store/stored-trace.ts';
import { storedTraceOf } from './arrival.ts';
import { priced } from './priced.ts';

const LABELS = ['tenant', 'service', 'version', 'environment'];

/** The model calls of an export request, and why any span was rejected. Ids come from the spans, so a retry is safe. */
export async function readSpans(
  database: Database,
  body: unknown,
  query: OtlpQuery,
  now: number,
): Promise<{ traces: StoredTrace[]; rejected: string[] }> {
  // An exporter with nothing to send writes `{}`.
  if (!isRecord(body) || !(holdsSpans(body) || Object.keys(body).length === 0)) {
    throw new Refusal(400, 'the body needs "resourceSpans", as in an OTLP export request.', ['body', 'resourceSpans']);
  }
  const { calls, rejected } = readOtlpRequest(body, { fields: LABELS, text: true });
  const pricer = await loadPricer();
  const traces = calls.flatMap(({ trace_id, span_id, parent_id, name, observation }) => {
    const idOf = (span?: string): string | undefined => span && trace_id && `${trace_id}-${span}`;
    const place = { id: idOf(span_id), trace_id, parent_id: idOf(parent_id), name };
    try {
      return storedTraceOf({ ...query, ...place, observation: priced(observation, pricer) }, now);
    } catch (error) {
      rejected.push(messageOf(error));
      return [];
    }
  });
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
  const { labels, timestamp, status, error_type, latency_ms } = trace.observation;
  const observation = { labels, timestamp, status, error_type, latency_ms };
  return { ...trace, kind: 'task', eval_status: 'skipped', observation };
}
