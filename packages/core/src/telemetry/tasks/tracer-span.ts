import { digestOf } from '../../base/digest.ts';
import type { Fields } from '../../base/fields.ts';
import { readLabel } from '../../base/values/values.ts';
import { type LoggedCall, observationOf } from '../format.ts';
import type { OtelSpan, Role } from '../otel/span.ts';

const ROLES = new Map<unknown, Role>([
  ['task', 'agent'],
  ['tool', 'tool'],
]);

/** A native record that knows its trace, as the tracer writes it. */
export function isTracerRecord(record: Fields): boolean {
  return readLabel(record.trace_id) !== undefined && ('latency_ms' in record || 'kind' in record || 'model' in record);
}

/** `call` is the record as the native format reads it. */
export function spanOfRecord(record: Fields, call: LoggedCall, order: number, withContent: boolean): OtelSpan {
  const { labels, status, error_type, latency_ms, case_id, timestamp, ...usage } = observationOf(call);
  const role = ROLES.get(record.kind) ?? 'model';
  const [trace, parent] = [readLabel(record.trace_id), readLabel(record.parent_id)];
  return {
    trace,
    id: readLabel(record.id),
    parent,
    name: readLabel(record.name) ?? labels.model ?? 'unnamed',
    role,
    start: timestamp,
    duration: latency_ms,
    failed: status === 'error',
    error_type,
    labels,
    case_id,
    usage: { ...usage, price_factors: call.price_factors },
    step: {
      order,
      input: digestOf(record.prompt),
      content: withContent ? { input: record.prompt, output: record.response } : undefined,
      task_id: role === 'agent' && parent === undefined ? (case_id ?? trace) : undefined,
    },
  };
}
