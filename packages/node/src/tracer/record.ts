import { amountOf, textOf } from '@llm-gate/core/usage/fields';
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
  status: 'success' | 'error';
  latency_ms: number;
  ttft_ms?: number;
  cost_estimated?: boolean;
  /** The model that the reply names, where that differs from the one that was asked for. */
  served_by?: string;
}

const nameOf = (value: unknown): string | undefined => (typeof value === 'number' ? String(value) : textOf(value));

/** Callers in plain JavaScript may pass anything, and one bad value must not make the whole record unreadable. */
const READERS: { [Field in keyof Required<SpanFields>]: (value: unknown) => SpanFields[Field] } = {
  route: nameOf,
  case_id: nameOf,
  labels: scalarsOf,
  model: nameOf,
  provider: nameOf,
  prompt: textOf,
  response: textOf,
  contexts: (value) => (Array.isArray(value) && value.every((item) => typeof item === 'string') ? [...value] : undefined),
  input_tokens: amountOf,
  output_tokens: amountOf,
  cached_tokens: amountOf,
  cache_write_tokens: amountOf,
  cost_usd: amountOf,
  quality: (value) => (Number(value) <= 1 ? amountOf(value) : undefined),
  error_type: nameOf,
};

/** Copies the usable fields, and reports each other one. */
export function checkedFields(fields: SpanFields, report: (problem: string) => void): SpanFields {
  const checked: Record<string, unknown> = {};
  for (const [field, value] of Object.entries(fields)) {
    if (value === undefined || value === null || field === 'name' || field === 'kind') continue;
    const known = Object.hasOwn(READERS, field);
    const usable = known ? READERS[field as keyof SpanFields](value) : undefined;
    if (usable !== undefined) checked[field] = usable;
    else if (known) report(`"${field}" was left out of a span, as its value has the wrong type or range.`);
    else report(`"${field}" is not a field of a span, and was left out. Put it in "labels".`);
  }
  return checked;
}

export function scalarsOf(labels: unknown): SpanLabels {
  const entries = Object.entries(labels ?? {}).map(([key, value]) => [key, typeof value === 'bigint' ? `${value}` : value]);
  return Object.fromEntries(entries.filter(([, value]) => ['string', 'number', 'boolean'].includes(typeof value)));
}
