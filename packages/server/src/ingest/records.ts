import { type Fields, groupDigits, isRecord, MalformedRecord, readLabel } from '@llm-gate/core/base';
import { nativeKeyOf } from '@llm-gate/core/measure';
import { cohortsIn, type LoggedCall, type ReadOptions, readRecords, UnreadableRecord } from '@llm-gate/core/telemetry';
import type { NewRecord } from '../api/ingest.ts';
import type { TraceKind } from '../api/traces.ts';
import { type Place, Refusal } from '../http/refusal.ts';
import { validateBody } from '../http/validate.ts';
import type { StoredTrace } from '../store/stored-trace.ts';
import { type Arrival, storedTraceOf } from './arrival.ts';

const MAX_BATCH = 10_000;
const EVALOPS_NEEDS = ['prompt', 'response', 'model', 'latency_ms'];
const NAMES = ['id', 'project_name', 'run_name', 'name', 'trace_id', 'parent_id'];
const NOT_LABELS = new Set([...NAMES, 'kind', 'eval_status']);

/** The body of `POST /traces`. One bad trace refuses the whole batch, so that its sender knows what was stored. */
export async function readTraces(body: unknown, options: ReadOptions, now: number): Promise<StoredTrace[]> {
  const items: unknown[] = Array.isArray(body) ? body : [body];
  if (items.length > MAX_BATCH) {
    throw new Refusal(413, `a batch may hold ${groupDigits(MAX_BATCH)} traces at most. Split it.`, ['body']);
  }
  const placeOf = (index: number): Place => (Array.isArray(body) ? ['body', index] : ['body']);
  const refuse = (error: unknown, index?: number): never => {
    if (!(error instanceof UnreadableRecord || error instanceof MalformedRecord)) throw error;
    // These messages start with the field.
    const [, field = ''] = /^(?:the )?"?([\w.]+)/.exec(error.message) ?? [];
    const place = placeOf(error instanceof UnreadableRecord ? error.index : (index ?? 0));
    throw new Refusal(422, error.message.replace(/(?<![.}])$/, '.'), [...place, field]);
  };

  const records = items.map((item, index) => validRecord(item, placeOf(index)));
  const calls = await readRecords(records.entries(), options).catch(refuse);
  // What the gate does not count is kept all the same, with the figures that it would have as a call.
  const uncounted = records.flatMap((record, index): [number, Fields][] =>
    calls.has(index) ? [] : [[index, { ...record, kind: undefined }]],
  );
  const steps = await readRecords(uncounted, { ...options, format: 'native' }).catch(refuse);

  return records.map((record, index) => {
    const [call = { labels: {} }, ...more] = calls.get(index) ?? steps.get(index) ?? [];
    if (more.length > 0) {
      throw new Refusal(422, `it holds ${more.length + 1} model calls. Send a trace for each.`, placeOf(index));
    }
    const kind = calls.has(index) ? 'call' : record.kind === 'tool' ? 'tool' : 'task';
    try {
      return storedTraceOf(arrivalOf(record, kind, call), now);
    } catch (error) {
      return refuse(error, index);
    }
  });
}

function validRecord(item: unknown, place: Place): NewRecord {
  const record = validateBody('NewRecord', item, place);
  if (readLabel(record.id) !== undefined) return record;
  const lacking = EVALOPS_NEEDS.find((field) => (record[field] ?? null) === null);
  if (!lacking) return validateBody('NewTrace', item, place);
  const message = `"${lacking}" is missing. Add it, or give the trace an "id", which makes the other fields optional.`;
  throw new Refusal(422, message, [...place, lacking]);
}

/** Adds to the gate's reading only what a run has no use for. */
function arrivalOf(record: NewRecord, kind: TraceKind, { source: _source, ...call }: LoggedCall): Arrival {
  const cohorts = Object.entries(cohortsIn(record)).filter(([field]) => !NOT_LABELS.has(field));
  return {
    ...Object.fromEntries(NAMES.map((field) => [field, readLabel(record[field])])),
    kind,
    observation: {
      ...call,
      labels: { ...Object.fromEntries(cohorts), ...call.labels },
      error: errorTextOf(record.error) ?? (call.status === 'error' ? failureTextIn(record) : undefined),
      prompt: record.prompt === '' ? '' : call.prompt,
    },
  };
}

/** From a field such as `error_message`, or a message in place of a status or a type, of which the gate keeps a word. */
function failureTextIn(record: Fields): string | undefined {
  const texts = Object.entries(record).flatMap(([key, value]) =>
    ['error', 'error_type', 'status'].includes(nativeKeyOf(key)?.field ?? '') ? (errorTextOf(value) ?? []) : [],
  );
  return texts.find((text) => /\S\s+\S/.test(text));
}

/** A flag such as `error: true` gives the status, and has no text to keep. */
function errorTextOf(error: unknown): string | undefined {
  if (typeof error === 'string') return error.trim() === '' ? undefined : error;
  if (typeof error !== 'object' || error === null || Object.keys(error).length === 0) return undefined;
  return isRecord(error) && typeof error.message === 'string' ? error.message : JSON.stringify(error);
}
