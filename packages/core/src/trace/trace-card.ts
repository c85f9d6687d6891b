/** A step as a card stores it, with no prompt, answer or argument. Only `cardOf` makes one from a task. */
export interface TraceEvent {
  id?: string;
  parent_id?: string;
  /** Such as `llm_call`, `tool_call`, `retry` or `cache_read`. */
  event_type: string;
  name: string;
  success: boolean;
  /** From the start of the task, when the source has times. */
  offset_ms?: number;
  latency_ms?: number;
  cost_usd?: number;
  input_tokens?: number;
  output_tokens?: number;
  retry_count?: number;
  cache_hit?: boolean;
  model?: string;
  provider?: string;
  /** Under `metadata-only`, only a class or a code. */
  error?: string;
  /** The cost was worked out from a price list. */
  cost_estimated?: boolean;
  /** The index of the task's earlier event that this one repeats. */
  repeat_of?: number;
  /** The same model had already answered this very prompt, in any task. */
  answered_before?: boolean;
}

/** What one task of an agent took and wasted. A total is `null` when no event has the value. */
export interface TraceCard {
  task_id: string;
  /** What pairs it with a task of the baseline, where that is not its id. */
  case_id?: string;
  /** What it had in the baseline, of each measure that may have regressed. */
  baseline?: { measures: Record<string, number> };
  route?: string;
  /** Its other labels, such as a tenant. */
  labels?: Record<string, string>;
  /** Milliseconds since the epoch, when the source has times. */
  timestamp?: number;
  outcome: string;
  success: boolean;
  events: TraceEvent[];
  total_cost_usd: number | null;
  total_latency_ms: number | null;
  input_tokens: number | null;
  output_tokens: number | null;
  retry_count: number;
  failure_count: number;
  failed_tool_call_count: number;
  cache_hit_count: number;
  repeated_step_count: number;
  wasted_cost_usd: number | null;
  cost_per_successful_task_usd: number | null;
  loop_risk: boolean;
  /** Why each evaluator that failed did so, by its name. */
  failed_evaluators?: Record<string, string>;
}
