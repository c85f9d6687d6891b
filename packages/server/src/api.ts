// The shape of every request and response. The dashboard is written against these types, and both the validation
// of requests and the OpenAPI document come from them. Times are ISO 8601, and what was not measured is `null`.

/** The body of every 4xx and 5xx answer. */
export interface Problem {
  /** A sentence to show to a person. */
  error: string;
  /** Where in the request the fault is, in the form that EvalOps' clients know. */
  detail: { loc: (string | number)[]; msg: string }[];
}

/** `GET /health` */
export interface Health {
  status: 'ok' | 'degraded';
  db_connected: boolean;
}

/** `GET /info` */
export interface Info {
  version: string;
  /** The store holds synthetic traces from `--demo`, in projects whose names start with `synthetic-`. */
  synthetic: boolean;
  /** Whether traces get the judged metrics as well. */
  judge: boolean;
  retention_days: number | null;
  /** Traces that wait to be scored. */
  pending: number;
  /** The values to offer in filters, sorted. */
  projects: string[];
  routes: string[];
  models: string[];
}

/** `skipped`: there was no answer to score. `failed`: a judge gave no verdict; `POST /evaluate` tries again. */
export type EvalStatus = 'pending' | 'completed' | 'failed' | 'skipped';

/**
 * `POST /traces` takes one of these, or an array. One without an `id` is EvalOps' kind, and needs `prompt`,
 * `response`, `model` and `latency_ms`. One with an `id` is a native telemetry record, in which all else is optional.
 */
export interface NewTrace {
  /** Unique across projects. A trace whose id is known is acknowledged, and not stored again. */
  id?: string | null;
  /** @default "default" */
  project_name?: string | null;
  run_name?: string | null;
  kind?: TraceKind | null;
  name?: string | null;
  trace_id?: string | null;
  parent_id?: string | null;
  timestamp?: string | number | null;
  route?: string | null;
  model?: string | null;
  status?: string | number | null;
  error_type?: string | null;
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

/** `POST /v1/traces` takes an OTLP/HTTP export request as JSON, and these in the query. */
export interface OtlpQuery {
  /** @default "default" */
  project_name?: string;
  run_name?: string;
}

export interface OtlpReply {
  partialSuccess?: { rejectedSpans: number; errorMessage: string };
}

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
  latency_ms: number | null;
  ttft_ms: number | null;
  input_tokens: number | null;
  output_tokens: number | null;
  cost_usd: number | null;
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
}

export type Span = Pick<Trace, 'id' | 'parent_id' | 'kind' | 'name' | 'model' | 'status' | 'created_at' | 'latency_ms'>;

/** In a query, an empty value is the same as none. */
export interface Selection {
  project_name?: string;
  route?: string;
  model?: string;
  /**
   * How far back from `until` to look, unless `since` is given.
   * @exclusiveMinimum 0
   * @maximum 36500
   */
  days_back?: number;
  /** A date, or a time that is UTC unless it names an offset. Included. */
  since?: string;
  /** Not included. */
  until?: string;
}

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
  /** Text that the prompt or the response contains, ignoring case. */
  search?: string;
}

export interface Paging {
  /**
   * @minimum 1
   * @maximum 1000
   * @default 50
   * @asType integer
   */
  limit?: number;
  /**
   * @minimum 0
   * @maximum 1000000000
   * @default 0
   * @asType integer
   */
  offset?: number;
}

/** `GET /traces` looks back 7 days by default. Ask for one more than a page to learn whether another follows. */
export interface TraceQuery extends TraceFilter, Paging {
  /** @default "newest" */
  sort?: 'newest' | 'slowest' | 'costliest' | 'lowest-quality';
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

/**
 * By the names that a report uses: `requests`, `error_rate`, `p50_latency_ms`, `p95_latency_ms`, `total_cost_usd`,
 * `avg_cost_usd`, `avg_quality`, `avg_groundedness` and so on. One that was not measured is `null` or absent.
 */
export type Metrics = Record<string, number | null>;

export interface OverviewQuery extends Selection {
  /** Also gives a series for each of the eight busiest values of this field. */
  group_by?: 'project' | 'route' | 'model';
}

/** `GET /overview`: the model calls of the last 7 days by default. The period is widened to whole steps. */
export interface Overview {
  since: string;
  until: string;
  step_ms: number;
  totals: Metrics;
  /** One point for every step, empty ones included. */
  series: Point[];
  /** Each holds the hundred busiest, the busiest first. */
  by_project: Breakdown[];
  by_route: Breakdown[];
  by_model: Breakdown[];
}

export interface Point {
  /** The start of the step. */
  time: string;
  metrics: Metrics;
}

export interface Breakdown {
  /** `null` for the calls that name no route, or no model. */
  value: string | null;
  metrics: Metrics;
  /** Only for the field in `group_by`. */
  series?: Point[];
}

/** `POST /reports` takes a `report.json` as its body, and these in the query. */
export interface ReportOrigin {
  /**
   * @default "default"
   * @maxLength 256
   */
  project_name?: string;
  /** By default, the commit that the report names. */
  commit?: string;
  branch?: string;
  /**
   * A link to the CI run.
   * @pattern ^https?://
   */
  url?: string;
}

export interface ReportQuery extends Paging {
  project_name?: string;
  branch?: string;
}

/** `GET /reports` answers with an array of these, newest first. `GET /reports/{id}` is the report itself. */
export interface GateRun {
  id: string;
  created_at: string;
  project_name: string;
  commit: string | null;
  branch: string | null;
  url: string | null;
  name: string | null;
  subject: 'telemetry' | 'eval' | 'tasks';
  decision: 'go' | 'no-go';
  checks: { pass: number; warn: number; fail: number; inconclusive: number };
  /** The five worst checks that did not pass. */
  findings: { status: 'warn' | 'fail' | 'inconclusive'; labels: Record<string, string>; message: string }[];
  /** Of all traffic. */
  metrics: Metrics;
}

/** `GET /playground` answers with an array of these. There is always at least one. */
export interface PlaygroundSuite {
  id: string;
  name: string;
  scenarios: Scenario[];
  models: PlaygroundModel[];
}

export interface Scenario {
  id: string;
  /** What the model is sent. */
  messages: { role: string; content: string }[];
  contexts: string[];
  /** The expected answer. */
  reference: string | null;
}

export interface PlaygroundModel {
  id: string;
  provider: string;
  /** As the suite sets them. */
  settings: GenerationSettings;
  /** Why it cannot be run, such as a key that is not set. */
  unavailable: string | null;
}

export interface GenerationSettings {
  /**
   * @minimum 0
   * @maximum 2
   */
  temperature?: number;
  /**
   * @minimum 0
   * @maximum 1
   */
  top_p?: number;
  /**
   * @minimum 1
   * @maximum 32768
   * @asType integer
   */
  max_tokens?: number;
}

/** `POST /playground/run`. It names things by id alone: keys and addresses are the server's. */
export interface PlaygroundRequest {
  suite: string;
  scenario: string;
  model: string;
  settings?: GenerationSettings;
}

export interface PlaygroundResult {
  status: 'passed' | 'failed' | 'errored' | 'unscored';
  response: string | null;
  /** What the answer was held to: the scenario's contexts, or those that an application says it retrieved. */
  contexts: string[];
  /** Why the provider gave no usable answer. */
  error: string | null;
  /** By evaluator. */
  scores: Record<string, number | null>;
  reasons: Record<string, string>;
  unsupported: TextSpan[];
  latency_ms: number | null;
  input_tokens: number | null;
  output_tokens: number | null;
  cost_usd: number | null;
}
