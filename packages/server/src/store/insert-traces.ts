import type { Database } from '../database/database.ts';
import { isoOf } from '../period.ts';
import { countCalls } from './rollups.ts';
import { type StoredTrace, scoredObservation } from './stored-trace.ts';

const COLUMNS = `id, created_at, project_name, run_name, kind, name, trace_id, parent_id, route, model, status,
  latency_ms, cost_usd, quality, eval_status`;

// Numbered in the batch's order, but inserted in order of id, so that batches which overlap cannot deadlock.
const INSERT = `
  WITH batch AS MATERIALIZED (
    SELECT nextval('traces_seq_seq') AS seq, position, item -> 'observation' AS observation, ${COLUMNS}
    FROM jsonb_array_elements($1::text::jsonb) WITH ORDINALITY AS items (item, position),
      jsonb_populate_record(null::traces, item)
  ), added AS (
    INSERT INTO traces (seq, ${COLUMNS}) SELECT seq, ${COLUMNS} FROM batch ORDER BY id, position
    ON CONFLICT (id) DO NOTHING RETURNING seq
  ), fresh AS (
    SELECT * FROM batch WHERE seq IN (SELECT seq FROM added)
  ), contents AS (
    INSERT INTO trace_contents SELECT seq, observation FROM fresh
  ), jobs AS (
    INSERT INTO scoring_jobs (seq) SELECT seq FROM fresh WHERE eval_status = 'pending'
  )
  SELECT position::integer - 1 AS index FROM fresh`;

/** Stores all of the traces or none, with their scoring jobs. Resolves to those whose id was new. */
export function insertTraces(database: Database, traces: readonly StoredTrace[]): Promise<StoredTrace[]> {
  return database.transaction(async (query) => {
    const rows = await query<{ index: number }>(INSERT, [traces.map(rowOf)]);
    const added = rows.flatMap(({ index }) => traces[index] ?? []);
    await countCalls(
      query,
      added.map((trace) => ({ ...trace, observation: scoredObservation(trace) })),
    );
    return added;
  });
}

function rowOf(trace: StoredTrace): object {
  const { timestamp, labels, status, latency_ms, cost_usd, quality } = scoredObservation(trace);
  const { route, model } = labels;
  return { ...trace, created_at: isoOf(timestamp), route, model, status, latency_ms, cost_usd, quality };
}
