import type { TraceKind } from './traces.ts';

/** `POST /traces` takes one of these, or an array. With an `id`, it may be any record that the gate reads. */
export interface NewRecord {
  /** Unique across projects. A trace whose id is known is acknowledged, and not stored again. */
  id?: string | null;
  /** @default "default" */
  project_name?: string | null;
  run_name?: string | null;
  kind?: TraceKind | null;
  name?: string | null;
  trace_id?: string | null;
  parent_id?: string | null;
  [field: string]: unknown;
}

/** A record without an `id` is EvalOps' kind. It needs `prompt`, `response`, `model` and `latency_ms`. */
export interface NewTrace extends NewRecord {
  timestamp?: string | number | null;
  route?: string | null;
  model?: string | null;
  status?: string | number | null;
  error_type?: string | null;
  /** What went wrong: a text, or an object with a `message`. */
  error?: unknown;
  latency_ms?: number | null;
  ttft_ms?: number | null;
  input_tokens?: number | null;
  output_tokens?: number | null;
  cost_usd?: number | string | null;
  quality?: number | null;
  prompt?: string | null;
  response?: string | null;
  contexts?: string[] | null;
  /** Any other scalar is kept as a label. */
  [field: string]: unknown;
}

/** `POST /v1/traces` takes an OTLP/HTTP export request in protobuf or JSON, and these in the query. */
export interface OtlpQuery {
  /** @default "default" */
  project_name?: string;
  run_name?: string;
}

export interface OtlpReply {
  partialSuccess?: { rejectedSpans: number; errorMessage: string };
}

/** `POST /evaluate` takes it as its body or as its query. */
export interface EvaluateRequest {
  project_name?: string;
  [ignored: string]: unknown;
}

export interface EvaluateReply {
  message: string;
  trace_count: number;
}
