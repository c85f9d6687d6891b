export type Unit = 'ms' | 'usd' | 'share' | 'score' | 'count' | 'number';

/** A number that one observation can carry. Metrics are statistics over a measure. */
export interface Measure {
  /** As a person would say it. */
  label: string;
  unit: Unit;
  worse: 'higher' | 'lower';
  /** Makes this a yes or no measure, and names the metric for its share of yes. */
  rate?: string;
  /** Names the metric for its sum. */
  total?: string;
}

const score = (label: string): Measure => ({ label, unit: 'score', worse: 'lower' });

/** One row makes a value available to limits, regression checks, rules and reports. */
export const MEASURES: Readonly<Record<string, Measure>> = {
  error: { label: 'error rate', unit: 'share', worse: 'higher', rate: 'error_rate', total: 'errors' },
  success: { label: 'success rate', unit: 'share', worse: 'lower', rate: 'success_rate' },
  latency_ms: { label: 'latency', unit: 'ms', worse: 'higher' },
  ttft_ms: { label: 'time to first token', unit: 'ms', worse: 'higher' },
  cost_usd: { label: 'cost', unit: 'usd', worse: 'higher', total: 'total_cost_usd' },
  input_tokens: { label: 'input tokens', unit: 'count', worse: 'higher', total: 'input_tokens' },
  output_tokens: { label: 'output tokens', unit: 'count', worse: 'higher', total: 'output_tokens' },
  quality: score('quality'),

  // Evals
  passed: { label: 'pass rate', unit: 'share', worse: 'lower', rate: 'pass_rate' },
  scored: { label: 'scored share', unit: 'share', worse: 'lower', rate: 'scored_rate' },

  // Answer quality
  relevance: score('relevance'),
  groundedness: score('groundedness'),
  coverage: score('coverage'),

  // Agents
  retries: { label: 'retries', unit: 'count', worse: 'higher', total: 'retries' },
};

/** An evaluator that the user names gives the measure `score.<name>`. */
export const SCORE_PREFIX = 'score.';

export function measureOf(name: string): Measure | undefined {
  if (name.startsWith(SCORE_PREFIX)) return score(`${name.slice(SCORE_PREFIX.length)} score`);
  return Object.hasOwn(MEASURES, name) ? MEASURES[name] : undefined;
}
