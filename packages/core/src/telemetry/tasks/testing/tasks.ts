import { summarizeTasks } from '../evidence.ts';
import { TaskIntake } from '../intake.ts';

export function readTasks(records, { pricer = () => undefined, ...options } = {}) {
  const settings = { fields: [], contentMode: 'metadata-only', maxCards: 100, ...options };
  const intake = new TaskIntake(settings, pricer);
  for (const [index, record] of records.entries()) intake.add(record, { file: 'traces.json', line: index + 1 });
  const { summary, cards, notices } = summarizeTasks(intake.finish(), settings);
  return { summary, cards, metrics: summary.scopes[0].metrics, notices: [...intake.notices(), ...notices] };
}

export const task = (task_id, events, outcome = 'success') => ({ task_id, outcome, events });
export const call = (name, more = {}) => ({ event_type: 'llm_call', name, estimated_cost_usd: 0.01, ...more });
export const use = (name, more = {}) => ({ event_type: 'tool_call', name, ...more });

export const TROUBLED = task(
  'troubled',
  [
    call('plan', { model_id: 'm', input_tokens: 100, output_tokens: 10, latency_ms: 500, retry_count: 2 }),
    use('search', { latency_ms: 40, estimated_cost_usd: 0.002, success: false, error: 'Timeout' }),
    { event_type: 'retry', name: 'search', latency_ms: 5, estimated_cost_usd: 0.001 },
    use('search', { latency_ms: 30, estimated_cost_usd: 0.002 }),
    { event_type: 'cache_read', name: 'faq', cache_hit: true },
    call('answer', { model_id: 'm', input_tokens: 200, output_tokens: 30, latency_ms: 700, estimated_cost_usd: 0.02 }),
  ],
  'success',
);
