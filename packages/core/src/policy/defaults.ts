import type { Limit, Policy, Tolerance } from './policy.ts';

/** What a policy file leaves unsaid. */
export const EMPTY_POLICY: Policy = {
  global: { limits: [], regression: [] },
  sections: [],
  cohorts: [],
  rules: [],
  confidence: 0.95,
  significance: true,
  on_inconclusive: 'pass',
  max_malformed_rate: 0.01,
};

const atMost = (metric: string, value: number): Limit => ({ metric, bound: 'max', value, severity: 'fail' });

const TOLERANCES: Tolerance[] = [
  // A provider's speed drifts from day to day, and a busy machine adds milliseconds, but neither explains this much.
  { metric: 'p95_latency_ms', amount: 0.1, relative: true, severity: 'warn', blocks_at: { times: 5, by: 50 } },
  { metric: 'error_rate', amount: 0.01, relative: false, severity: 'fail' },
  { metric: 'avg_cost_usd', amount: 0.1, relative: true, severity: 'fail' },
  { metric: 'avg_quality', amount: 0.02, relative: false, severity: 'fail' },
];

const defaultsWith = (limits: Limit[], min_sample_size?: Limit): Policy => ({
  ...EMPTY_POLICY,
  is_default: true,
  global: { limits, regression: TOLERANCES, min_sample_size },
});

export const DEFAULT_TELEMETRY_POLICY = defaultsWith(
  [atMost('p95_latency_ms', 2000), atMost('error_rate', 0.05), atMost('avg_cost_usd', 0.01)],
  { metric: 'requests', bound: 'min', value: 10, severity: 'fail' },
);

export const DEFAULT_EVAL_POLICY = defaultsWith([atMost('error_rate', 0.05)]);

/** An agent may well fail many of a set of hard tasks. */
export const DEFAULT_TASKS_POLICY = defaultsWith([atMost('error_rate', 0.5)]);
