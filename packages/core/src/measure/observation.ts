/** What an observation is grouped by: `route`, `model`, `provider`, `tenant` or any other field. */
export type Labels = Record<string, string>;

/**
 * One model call, whether it came from production or from an eval. An absent field was not measured; it is never 0.
 * Observations are plain JSON, so they can cross threads and be stored.
 */
export interface Observation {
  labels: Labels;
  /** Milliseconds since the epoch. */
  timestamp?: number;
  status?: 'success' | 'error';
  /** A short class or code. Reports show it in every content mode, so it must not quote a prompt or a response. */
  error_type?: string;
  latency_ms?: number;
  ttft_ms?: number;
  /** Includes cached tokens. */
  input_tokens?: number;
  /** Includes reasoning tokens. */
  output_tokens?: number;
  /** The part of `input_tokens` that was read from the provider's cache. */
  cached_tokens?: number;
  /** The part of `input_tokens` that was written to the provider's cache. */
  cache_write_tokens?: number;
  cost_usd?: number;
  /** The cost was worked out from a price list or from estimated tokens, not reported. */
  cost_estimated?: boolean;
  /** Observations that share it are compared with the baseline in pairs. */
  case_id?: string;
  /** Observations that share it, such as those of one session, are one unit of evidence. */
  cluster?: string;
  /** From 0 to 1. */
  quality?: number;
  /** Further values, by their name in the measure table. A yes or no is 1 or 0. */
  measures?: Record<string, number>;
  prompt?: string;
  response?: string;
  contexts?: string[];
}

/** Whether outputs may contain prompts, responses and anything that quotes them. */
export type ContentMode = 'full' | 'metadata-only';
