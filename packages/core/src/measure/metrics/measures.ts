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
  /** It can be worked out from a call's text with no key, so a policy that checks it needs no other set-up. */
  fromText?: boolean;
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
  won: { label: 'win rate', unit: 'share', worse: 'lower', rate: 'win_rate' },
  lost: { label: 'loss rate', unit: 'share', worse: 'higher', rate: 'loss_rate' },

  // Answer quality
  relevance: { ...score('relevance'), fromText: true },
  groundedness: { ...score('groundedness'), fromText: true },
  coverage: { ...score('coverage'), fromText: true },
  policy_compliance: score('policy compliance'),
  overall: { ...score('overall score'), fromText: true },
  token_f1: score('token F1'),
  rouge_n: score('ROUGE-1'),
  bleu: score('BLEU'),
  tool_call_f1: score('tool call F1'),
  faithfulness: score('faithfulness'),
  answer_relevancy: score('answer relevancy'),
  context_precision: score('context precision'),
  context_recall: score('context recall'),
  context_relevance: score('context relevance'),
  factuality: score('factuality'),
  semantic_similarity: score('semantic similarity'),
  rubric: score('rubric score'),
  entailment: score('entailment'),
  // Classifiers and extractors
  accuracy: score('accuracy'),
  json_fields: score('share of right JSON fields'),

  // Retrieval
  answer_coverage: score('answer coverage'),
  keyword_faithfulness: score('keyword faithfulness'),
  context_tokens: { label: 'context tokens', unit: 'count', worse: 'higher' },
  context_efficiency: { label: 'context efficiency', unit: 'number', worse: 'lower' },
  unused_context: { label: 'unused context', unit: 'share', worse: 'higher' },
  repeated_context: { label: 'repeated context', unit: 'share', worse: 'higher' },
  missing_citation: { label: 'missing citation rate', unit: 'share', worse: 'higher', rate: 'missing_citation_rate' },
  oversized_context: {
    label: 'oversized context rate',
    unit: 'share',
    worse: 'higher',
    rate: 'oversized_context_rate',
  },
  cost_per_covered_answer_usd: { label: 'cost per covered answer', unit: 'usd', worse: 'higher' },

  // Agents
  steps: { label: 'model calls', unit: 'count', worse: 'higher' },
  retries: { label: 'retries', unit: 'count', worse: 'higher', total: 'retries' },
  failed_tool_calls: { label: 'failed tool calls', unit: 'count', worse: 'higher', total: 'failed_tool_calls' },
  cache_hits: { label: 'cache hits', unit: 'count', worse: 'lower', total: 'cache_hits' },
  repeated_steps: { label: 'repeated steps', unit: 'count', worse: 'higher', total: 'repeated_steps' },
  wasted_cost_usd: { label: 'wasted cost', unit: 'usd', worse: 'higher', total: 'total_wasted_cost_usd' },
  cost_per_success_usd: { label: 'cost per success', unit: 'usd', worse: 'higher' },
  loop_risk: { label: 'loop risk rate', unit: 'share', worse: 'higher', rate: 'loop_risk_rate' },
};

/** An evaluator that the user names gives the measure `score.<name>`. */
export const SCORE_PREFIX = 'score.';

/** `recall.<class>` is whether an answer was right, for the cases that expect that class. */
export const RECALL_PREFIX = 'recall.';

export function measureOf(name: string): Measure | undefined {
  if (name.startsWith(RECALL_PREFIX)) return score(`recall of ${name.slice(RECALL_PREFIX.length)}`);
  if (name.startsWith(SCORE_PREFIX)) return score(`${name.slice(SCORE_PREFIX.length)} score`);
  return Object.hasOwn(MEASURES, name) ? MEASURES[name] : undefined;
}

/** Whether the measure is an evaluator's verdict on an answer, and so changes with the evaluator too. */
export function isJudgement(name: string): boolean {
  return name === 'passed' || measureOf(name)?.unit === 'score';
}

/** Whether the measure comes from holding an answer against the baseline's, so that a first run lacks it. */
export function isPreference(name: string): boolean {
  return name === 'won' || name === 'lost';
}
