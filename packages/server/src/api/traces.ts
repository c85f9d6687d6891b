import type { Paging, Selection } from './query.ts';

/** `skipped`: there was no answer to score. `failed`: a judge gave no verdict; `POST /evaluate` tries again. */
export type EvalStatus = 'pending' | 'completed' | 'failed' | 'skipped';

/** A model call, or a span around model calls. */
export type TraceKind = 'call' | 'task' | 'tool';

/** `GET /traces` answers with an array of these, and `POST /traces` with one for each that it was sent. */
export interface Trace {
  id: string;
  /** When the call was made, or else when it was received. */
  created_at: string;
  project_name: string;
  run_name: string | null;
  kind: TraceKind;
  name: string | null;
  /** Shared by the spans of one request. */
  trace_id: string | null;
  parent_id: string | null;
  route: string | null;
  model: string | null;
  /** Every other field that it can be grouped by, such as `tenant`. */
  labels: Record<string, string>;
  status: 'success' | 'error' | null;
  error_type: string | null;
  /** What went wrong, as the sender put it. */
  error: string | null;
  latency_ms: number | null;
  ttft_ms: number | null;
  input_tokens: number | null;
  output_tokens: number | null;
  cost_usd: number | null;
  /** The cost was worked out from the tokens and a price list. */
  cost_estimated: boolean;
  prompt: string | null;
  response: string | null;
  contexts: string[] | null;
  eval_status: EvalStatus;
  /** The trace's own, or else that of its evaluators: by default, the overall score. */
  quality: number | null;
  /** By evaluator, such as `groundedness`, from 0 to 1. */
  scores: Record<string, number | null>;
  /** The judged score, or `groundedness` where there is no judge. */
  faithfulness: number | null;
  /** The judged score, or `relevance` where there is no judge. */
  relevancy: number | null;
}

/** A part of the response that its contexts do not support, as offsets into the response. */
export interface TextSpan {
  start: number;
  end: number;
}

/** `GET /traces/{id}`. `GET /traces/{id}/case` downloads it as a regression case, if it has a prompt. */
export interface TraceDetail extends Trace {
  /** By evaluator. */
  reasons: Record<string, string>;
  unsupported: TextSpan[];
  /** The spans that share its `trace_id`, itself included, oldest first. */
  spans: Span[];
  /** Why its regression case would not catch this answer, if it would not. */
  case_warning: string | null;
}

export type Span = Pick<Trace, 'id' | 'parent_id' | 'kind' | 'name' | 'model' | 'status' | 'created_at' | 'latency_ms'>;

/** `GET /export` streams native JSONL, oldest first. With no time given, it holds all time. */
export interface TraceFilter extends Selection {
  run_name?: string;
  kind?: TraceKind;
  status?: 'success' | 'error';
  eval_status?: EvalStatus;
  /**
   * @minimum 0
   * @maximum 1000000000
   */
  min_latency_ms?: number;
  /**
   * @minimum 0
   * @maximum 1
   */
  max_quality?: number;
  /** An id or a trace id, or text in the name, prompt, response, contexts, error or error type, ignoring case. */
  search?: string;
}

/** `GET /traces` looks back 7 days by default. */
export interface TraceQuery extends TraceFilter, Paging {
  /** @default "newest" */
  sort?: 'newest' | 'slowest' | 'costliest' | 'lowest-quality';
}
