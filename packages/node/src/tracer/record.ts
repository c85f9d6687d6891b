import { amountOf, textOf } from '@llm-gate/core/base';
import type { PriceFactors, Usage } from '@llm-gate/core/measure';
import type { SpanFields, SpanLabels } from './api.ts';

/** A native telemetry record, with the fields that tie spans together. */
export interface TraceRecord extends Omit<SpanFields, 'labels'> {
  id: string;
  trace_id: string;
  parent_id?: string;
  name?: string;
  kind?: 'task' | 'tool';
  project_name?: string;
  run_name?: string;
  timestamp: string;
  /** Absent when the result could not be read. */
  status?: 'success' | 'error';
  latency_ms: number;
  ttft_ms?: number;
  price_factors?: PriceFactors;
  cost_estimated?: boolean;
  /** The model that the reply names, where that differs from the one that was asked for. */
  served_by?: string;
}

/** A span that has ended. */
export interface Finished {
  record: TraceRecord;
  labels: SpanLabels;
  /** The usage of each request, if there were several. The size of a prompt can change its rate. */
  requests?: Usage[];
}

type Report = (problem: string) => void;

const OWN_FIELDS: string[] = [
  'id',
  'trace_id',
  'parent_id',
  'name',
  'kind',
  'project_name',
  'run_name',
  'timestamp',
  'status',
  'latency_ms',
  'ttft_ms',
  'price_factors',
  'cost_estimated',
  'served_by',
] satisfies (keyof TraceRecord)[];

const nameOf = (value: unknown): string | undefined => (typeof value === 'number' ? String(value) : textOf(value));

/** Callers in plain JavaScript may pass anything, and one bad value must not make the whole record unreadable. */
const READERS: { [Field in keyof Required<SpanFields>]: (value: unknown, report: Report) => SpanFields[Field] } = {
  route: nameOf,
  case_id: nameOf,
  labels: checkedLabels,
  model: nameOf,
  provider: nameOf,
  prompt: textOf,
  response: textOf,
  contexts: (value) =>
    Array.isArray(value) && value.every((item) => typeof item === 'string') ? [...value] : undefined,
  input_tokens: amountOf,
  output_tokens: amountOf,
  cached_tokens: amountOf,
  cache_write_tokens: amountOf,
  cost_usd: amountOf,
  quality: (value) => (Number(value) <= 1 ? amountOf(value) : undefined),
  error_type: nameOf,
};

/** Copies the usable fields, and reports each other one. */
export function checkedFields(fields: SpanFields, report: Report): SpanFields {
  const checked: Record<string, unknown> = {};
  for (const [field, value] of Object.entries(fields)) {
    if (value === undefined || value === null || field === 'name' || field === 'kind') continue;
    const known = Object.hasOwn(READERS, field);
    const usable = known ? READERS[field as keyof SpanFields](value, report) : undefined;
    if (usable !== undefined) checked[field] = usable;
    else if (known) report(`"${field}" was left out of a span, as its value has the wrong type or range.`);
    else report(`"${field}" is not a field of a span, and was left out. Put it in "labels".`);
  }
  return checked;
}

/** Labels sit beside the record's own fields, so one named like a field would pass for it, even under `metadata-only`. */
export function checkedLabels(labels: unknown, report: Report): SpanLabels {
  const usable = Object.entries(labels ?? {}).flatMap(([key, value]) => {
    if (value === undefined || value === null) return [];
    if (Object.hasOwn(READERS, key) || OWN_FIELDS.includes(key)) {
      report(`the label "${key}" was left out, as a field of the record has that name.`);
    } else if (['string', 'number', 'boolean', 'bigint'].includes(typeof value)) {
      return [[key, typeof value === 'bigint' ? String(value) : value]];
    } else {
      report(`the label "${key}" was left out, as it is not text, a number or a boolean.`);
    }
    return [];
  });
  return Object.fromEntries(usable);
}
