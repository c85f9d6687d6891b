import type { Limit, Policy, Tolerance } from './policy.ts';

/** What a policy file leaves unsaid. It checks nothing. */
export const EMPTY_POLICY: Policy = {
  global: { limits: [], regression: [] },
  sections: [],
  cohorts: [],
  rules: [],
  confidence: 0.95,
  significance: true,
  on_inconclusive: 'pass',
  on_missing_baseline: 'warn',
  max_malformed_rate: 0.01,
};

const LIMITS: Limit[] = [
  { metric: 'p95_latency_ms', bound: 'max', value: 2000, severity: 'fail' },
  { metric: 'error_rate', bound: 'max', value: 0.05, severity: 'fail' },
  { metric: 'avg_cost_usd', bound: 'max', value: 0.01, severity: 'fail' },
];

const TOLERANCES: Tolerance[] = [
  // Only a warning, since a provider's speed drifts from day to day.
  { metric: 'p95_latency_ms', amount: 0.1, relative: true, severity: 'warn' },
  { metric: 'error_rate', amount: 0.01, relative: false, severity: 'fail' },
  { metric: 'avg_cost_usd', amount: 0.1, relative: true, severity: 'fail' },
  { metric: 'avg_quality', amount: 0.02, relative: false, severity: 'fail' },
];

export const DEFAULT_TELEMETRY_POLICY: Policy = {
  ...EMPTY_POLICY,
  is_default: true,
  global: {
    limits: LIMITS,
    regression: TOLERANCES,
    min_sample_size: { metric: 'requests', bound: 'min', value: 10, severity: 'fail' },
  },
};

export const DEFAULT_EVAL_POLICY: Policy = {
  ...EMPTY_POLICY,
  is_default: true,
  global: { limits: [], regression: TOLERANCES },
};
