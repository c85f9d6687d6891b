import { isoOf } from '../period.ts';
import { type StoredTrace, scoredObservation } from '../store/stored-trace.ts';

/** The trace as the tracer would have written it, with its scores. Posting it back gives the same trace. */
export function nativeRecord(trace: StoredTrace): object {
  const { labels, measures, timestamp, prompt, response, contexts, ...values } = scoredObservation(trace);
  return {
    id: trace.id,
    timestamp: isoOf(timestamp),
    project_name: trace.project_name,
    run_name: trace.run_name ?? undefined,
    kind: trace.kind === 'call' ? undefined : trace.kind,
    name: trace.name ?? undefined,
    trace_id: trace.trace_id ?? undefined,
    parent_id: trace.parent_id ?? undefined,
    ...labels,
    ...values,
    ...measures,
    // With this, `min_scored_rate` can hold a gate whose scores come from only a part of the answers.
    ...(trace.eval_status !== 'skipped' && { scored: Number(trace.eval_status === 'completed') }),
    prompt,
    response,
    contexts,
  };
}
