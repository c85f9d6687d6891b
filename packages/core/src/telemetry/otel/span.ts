import type { Source } from '../../base/source.ts';
import type { Labels, Observation } from '../../measure/observation.ts';
import type { PriceFactors } from '../../measure/usage/price-factors.ts';
import type { ToolResult } from '../tool-parts.ts';

/** `agent` is anything that runs other steps and may repeat their totals; `other` is HTTP, a database and the like. */
export type Role = 'model' | 'embedding' | 'tool' | 'retrieval' | 'agent' | 'other';

/** What a span measured of a model call. */
export type Usage = Omit<Observation, 'labels' | 'timestamp' | 'status' | 'error_type' | 'latency_ms' | 'case_id'> & {
  price_factors?: PriceFactors;
};

/** The little that is kept of a span until its trace is complete. Plain JSON, so that it can be packed. */
export interface OtelSpan {
  trace?: string;
  id?: string;
  parent?: string;
  name: string;
  role: Role;
  /** Milliseconds since the epoch. */
  start?: number;
  duration?: number;
  /** It had not ended when it was written. */
  open?: boolean;
  failed?: boolean;
  error_type?: string;
  /** A model call that says nothing of an answer or of how it ended. */
  silent?: boolean;
  /** Descendants inherit these, except the model and the provider. */
  labels: Labels;
  /** The route, where no span above or at a call names one. */
  http_route?: string;
  /** The route when there is no `http_route` either. */
  fallback_route?: string;
  agent?: string;
  case_id?: string;
  cluster?: string;
  usage?: Usage;
  /** What an agent's span says that all its calls used. */
  totals?: Usage;
  response_id?: string;
  source?: Source;
  /** What a retrieval returned. */
  documents?: string[];
  /** Read only for TraceCards. */
  step?: StepDetail;
}

export interface StepDetail {
  /** Its place in the input, which orders spans that have no time. */
  order: number;
  /** A digest of the prompt or the arguments. */
  input?: string;
  /** Kept only when it is to be scored. */
  content?: StepContent;
  /** The id that the model gave to a tool's call. */
  call_id?: string;
  /** It looks like a tool's call, and does not say of which tool. */
  is_unread?: boolean;
  /** The tools that a model's reply asked for. */
  asked?: AskedCall[];
  /** The tools' results that a request brought to the model. Kept only when it is to be scored. */
  results?: ToolResult[];
  /** The rest is stated by `export-otel`, where other sources leave it to be inferred. */
  event_type?: string;
  name?: string;
  retry_count?: number;
  cache_hit?: boolean;
  repeat_key?: string;
  task_id?: string;
  outcome?: string;
}

/** It has no name where the span says only that some tool was asked for. */
export interface AskedCall extends Pick<StepDetail, 'name' | 'input' | 'content'> {
  id?: string;
}

/** What went in and came out, as it was recorded. */
export interface StepContent {
  input?: unknown;
  output?: unknown;
}

export function isModelCall({ role }: OtelSpan): boolean {
  return role === 'model' || role === 'embedding';
}

export function endOf({ start, duration }: OtelSpan): number | undefined {
  return start === undefined || duration === undefined ? undefined : start + duration;
}
