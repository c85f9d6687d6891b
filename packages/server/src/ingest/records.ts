import { AmbiguousValue, groupDigits, isRecord, MalformedRecord, messageOf, readLabel } from '@llm-gate/core/base';
import { isOwnName, type Labels } from '@llm-gate/core/measure';
import { loadPricer, type Pricer } from '@llm-gate/core/models';
import { CallReader } from '@llm-gate/core/telemetry';
import { errorClassOf } from '@llm-gate/core/trace';
import type { NewTrace } from '../api/ingest.ts';
import { type Place, Refusal } from '../http/refusal.ts';
import { validateBody } from '../http/validate.ts';
import type { StoredTrace } from '../store/stored-trace.ts';
import { storedTraceOf } from './arrival.ts';
import { priced } from './priced.ts';

const MAX_BATCH = 10_000;
const EVALOPS_NEEDS = ['prompt', 'response', 'model', 'latency_ms'];
const NOT_LABELS = new Set(['id', 'project_name', 'run_name', 'kind', 'name', 'trace_id', 'parent_id', 'eval_status']);
const UNAMBIGUOUS = 'send numbers as JSON numbers, durations as latency_ms or ttft_ms, and times in ISO 8601';

interface Reading {
  reader: CallReader;
  pricer: Pricer;
  now: number;
}

/** The body of `POST /traces`. One bad trace refuses the whole batch, so that its sender knows what was stored. */
export async function readTraces(body: unknown, now: number): Promise<StoredTrace[]> {
  const reader = new CallReader({ fields: ['tenant'], text: true, timestamps: 'required' });
  const reading = { reader, pricer: await loadPricer(), now };
  if (!Array.isArray(body)) return [readTrace(body, ['body'], reading)];
  if (body.length > MAX_BATCH) {
    throw new Refusal(413, `a batch may hold ${groupDigits(MAX_BATCH)} traces at most. Split it.`, ['body']);
  }
  return body.map((item, index) => readTrace(item, ['body', index], reading));
}

function readTrace(item: unknown, place: Place, { reader, pricer, now }: Reading): StoredTrace {
  const record = validateBody('NewTrace', item, place);
  const id = readLabel(record.id);
  const lacking = id === undefined && EVALOPS_NEEDS.find((field) => (record[field] ?? null) === null);
  if (lacking) {
    const message = `"${lacking}" is missing. Add it, or give the trace an "id", which makes the other fields optional.`;
    throw new Refusal(422, message, [...place, lacking]);
  }

  try {
    const { source: _source, unfamiliar_status, ...call } = reader.read(record, { file: 'the body' });
    if (unfamiliar_status !== undefined)
      throw new MalformedRecord('status is known neither as a success nor as a failure. Send "success" or "error"');
    const sent = {
      ...call,
      labels: { ...labelsOf(record), ...call.labels },
      error_type: call.error_type ?? (call.status === 'error' ? causeIn(record.status) : undefined),
      error: errorTextOf(record.error),
      prompt: record.prompt ?? call.prompt,
    };
    const observation = priced(sent, pricer);
    const [project_name, run_name, name] = [record.project_name, record.run_name, record.name].map(readLabel);
    const [trace_id, parent_id] = [record.trace_id, record.parent_id].map(readLabel);
    const kind = record.kind ?? undefined;
    return storedTraceOf({ id, project_name, run_name, kind, name, trace_id, parent_id, observation }, now);
  } catch (error) {
    if (!(error instanceof MalformedRecord || error instanceof AmbiguousValue)) throw error;
    // These messages start with the field, and one about an ambiguous value goes on to speak of policies.
    const [, field = ''] = /^"?([\w.]+)/.exec(error.message) ?? [];
    const message = error instanceof MalformedRecord ? messageOf(error) : `${field} is ambiguous: ${UNAMBIGUOUS}`;
    throw new Refusal(422, `${message}.`, [...place, field]);
  }
}

/** A status such as `overloaded` says more than that the call failed. */
function causeIn(status: unknown): string | undefined {
  const word = errorClassOf(readLabel(status));
  return /^(error|errored|failure|failed|2\d\d)$/i.test(word ?? '') ? undefined : word;
}

/** A flag such as `error: true` gives the status, and has no text to keep. */
function errorTextOf(error: unknown): string | undefined {
  if (typeof error === 'string') return error.trim() === '' ? undefined : error;
  if (typeof error !== 'object' || error === null || Object.keys(error).length === 0) return undefined;
  return isRecord(error) && typeof error.message === 'string' ? error.message : JSON.stringify(error);
}

/** Every other scalar, those under `metadata` included. */
function labelsOf(record: NewTrace): Labels {
  const fields = [...Object.entries(isRecord(record.metadata) ? record.metadata : {}), ...Object.entries(record)];
  return Object.fromEntries(
    fields.flatMap(([field, value]) => {
      const label = NOT_LABELS.has(field) || isOwnName(field) ? undefined : readLabel(value);
      return label === undefined ? [] : [[field, label]];
    }),
  );
}
