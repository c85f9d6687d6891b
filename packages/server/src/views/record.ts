import type { Labels } from '@llm-gate/core/measure';
import { isReadKey } from '@llm-gate/core/telemetry';
import { isoOf } from '../period.ts';
import { type StoredTrace, scoredObservation } from '../store/stored-trace.ts';

/** The trace as the tracer would have written it, with its scores. Posting it back gives the same trace. */
export function nativeRecord(trace: StoredTrace): object {
  const { labels, measures, timestamp, cluster, prompt, response, contexts, ...values } = scoredObservation(trace);
  return {
    id: trace.id,
    timestamp: isoOf(timestamp),
    project_name: trace.project_name,
    run_name: trace.run_name ?? undefined,
    kind: trace.kind === 'call' ? undefined : trace.kind,
    name: trace.name ?? undefined,
    trace_id: trace.trace_id ?? undefined,
    parent_id: trace.parent_id ?? undefined,
    ...fieldsOfLabels(labels),
    session_id: cluster,
    ...values,
    ...measures,
    // With this, `min_scored_rate` can hold a gate whose scores come from only a part of the answers.
    ...(trace.eval_status !== 'skipped' && { scored: Number(trace.eval_status === 'completed') }),
    prompt,
    response,
    contexts,
  };
}

const CALLS_OWN = ['route', 'model', 'provider', 'tenant'];

/** At the top, a label such as `cost` would be read as the call's cost. Under `metadata` it is still a cohort. */
function fieldsOfLabels(labels: Labels): object {
  const clashes = ([key]: [string, string]): boolean => !CALLS_OWN.includes(key) && isReadKey(key);
  const all = Object.entries(labels);
  if (!all.some(clashes)) return labels;
  return {
    ...Object.fromEntries(all.filter((one) => !clashes(one))),
    metadata: Object.fromEntries(all.filter(clashes)),
  };
}
