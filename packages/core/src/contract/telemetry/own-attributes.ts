/** What `export-otel` writes where GenAI has no name, so that its files read back without loss. */
export const OWN = {
  route: 'llm_gate.route',
  case_id: 'llm_gate.case.id',
  case_status: 'llm_gate.case.status',
  cost_usd: 'llm_gate.cost_usd',
  cost_estimated: 'llm_gate.cost_estimated',
  quality: 'llm_gate.quality',
  untimed: 'llm_gate.untimed',
  label_prefix: 'llm_gate.label.',
  measure_prefix: 'llm_gate.measure.',
  task_id: 'llm_gate.task.id',
  outcome: 'llm_gate.task.outcome',
  event_type: 'llm_gate.step.type',
  step_name: 'llm_gate.step.name',
  retry_count: 'llm_gate.step.retry_count',
  cache_hit: 'llm_gate.step.cache_hit',
  repeat_key: 'llm_gate.step.repeat_key',
} as const;
