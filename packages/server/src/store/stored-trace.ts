import type { Observation, PriceFactors } from '@llm-gate/core/measure';
import type { EvalStatus, TraceKind } from '../api/traces.ts';
import type { Scoring } from './scoring.ts';

export const DEFAULT_PROJECT = 'default';

export interface ReceivedCall extends Observation {
  /** What went wrong, as the sender put it. */
  error?: string | undefined;
  /** Without them, the gate would give a call that has no known price the standard one. */
  price_factors?: PriceFactors;
}

/** An observation, with where it belongs. The names are those of the table's columns. */
export interface StoredTrace {
  id: string;
  project_name: string;
  run_name: string | null;
  kind: TraceKind;
  name: string | null;
  trace_id: string | null;
  parent_id: string | null;
  eval_status: EvalStatus;
  /** As it was received. */
  observation: ReceivedCall & { timestamp: number };
  scoring?: Scoring | null;
}

/** Selects a `StoredTrace` from `traces AS t`. */
export const TRACE_COLUMNS = `t.id, t.project_name, t.run_name, t.kind, t.name, t.trace_id, t.parent_id, t.eval_status,
  (SELECT observation FROM trace_contents WHERE seq = t.seq), (SELECT scoring FROM trace_scores WHERE seq = t.seq)`;

/** The observation with its scores. A value that came with the trace is kept. */
export function scoredObservation({
  observation,
  scoring,
}: Pick<StoredTrace, 'observation' | 'scoring'>): StoredTrace['observation'] {
  const quality = observation.quality ?? scoring?.quality;
  return { ...observation, quality, measures: { ...scoring?.measures, ...observation.measures } };
}
