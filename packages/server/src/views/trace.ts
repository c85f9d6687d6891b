import { measureOf } from '@llm-gate/core/measure';
import type { Trace } from '../api/traces.ts';
import { isoOf } from '../period.ts';
import { type StoredTrace, scoredObservation } from '../store/stored-trace.ts';

export function traceView(trace: StoredTrace): Trace {
  const { id, project_name, run_name, kind, name, trace_id, parent_id, eval_status } = trace;
  const call = scoredObservation(trace);
  const { route = null, model = null, ...labels } = call.labels;
  const sent = Object.entries(trace.observation.measures ?? {}).filter(
    ([measure]) => measureOf(measure)?.unit === 'score',
  );
  const scores = { ...trace.scoring?.scores, ...Object.fromEntries(sent) };
  // A judge's missing verdict stays missing: the lexical score stands in only where no judge was asked.
  const scoreOf = (judged: string, keyless: string): number | null =>
    scores[judged in scores ? judged : keyless] ?? null;
  return {
    id,
    created_at: isoOf(call.timestamp),
    project_name,
    run_name,
    kind,
    name,
    trace_id,
    parent_id,
    route,
    model,
    labels,
    status: call.status ?? null,
    error_type: call.error_type ?? null,
    error: call.error ?? null,
    latency_ms: call.latency_ms ?? null,
    ttft_ms: call.ttft_ms ?? null,
    input_tokens: call.input_tokens ?? null,
    output_tokens: call.output_tokens ?? null,
    cost_usd: call.cost_usd ?? null,
    cost_estimated: call.cost_estimated ?? false,
    prompt: call.prompt ?? null,
    response: call.response ?? null,
    contexts: call.contexts ?? null,
    eval_status,
    quality: call.quality ?? null,
    scores,
    faithfulness: scoreOf('faithfulness', 'groundedness'),
    relevancy: scoreOf('answer_relevancy', 'relevance'),
  };
}
