import type { GateHistory, HistoryQuery } from '../api/reports.ts';
import { allOf } from '../database/conditions.ts';
import type { Database } from '../database/database.ts';

const RUNS_CHARTED = 200;

/**
 * Each gate's runs on one branch, since an unmerged branch would read as a regression of main. So would a rerun of an
 * old commit, which therefore stays beside that commit's first run. The gate that ran last comes first.
 */
export function readHistory(
  { query }: Database,
  { project_name, branch }: HistoryQuery,
  most = RUNS_CHARTED,
): Promise<GateHistory[]> {
  const where = allOf({ 'project_name = ?': project_name, 'branch = ?': branch });
  return query(
    `WITH runs AS (
       SELECT seq, created_at, project_name, branch, coalesce(run ->> 'name', run ->> 'subject') AS gate,
         coalesce(run ->> 'commit', id) AS commit
       FROM reports WHERE ${where.sql}
     ), charted AS (
       SELECT DISTINCT ON (project_name, gate) project_name, gate, branch, count(*)::integer AS total,
         count(*) OVER (PARTITION BY project_name, gate) > 1 AS has_other_branches, max(created_at) AS latest
       FROM runs GROUP BY project_name, gate, branch
       ORDER BY project_name, gate, array_position(ARRAY['main', 'master'], branch), total DESC, latest DESC
     ), placed AS (
       SELECT seq, created_at, project_name, gate,
         min(created_at) OVER same_commit AS first_time, min(seq) OVER same_commit AS first_seq
       FROM runs JOIN charted USING (project_name, gate) WHERE runs.branch IS NOT DISTINCT FROM charted.branch
       WINDOW same_commit AS (PARTITION BY project_name, gate, commit)
     ), aged AS (
       SELECT seq, project_name, gate, row_number() OVER (
         PARTITION BY project_name, gate ORDER BY first_time DESC, first_seq DESC, created_at DESC, seq DESC
       ) AS age FROM placed
     ), lines AS (
       SELECT aged.project_name, gate, jsonb_agg(
         jsonb_build_object('commit', run -> 'commit', 'decision', run -> 'decision', 'metrics', run -> 'metrics')
         ORDER BY age DESC
       ) AS runs
       FROM aged JOIN reports USING (seq) WHERE age <= $${where.parameters.length + 1} GROUP BY 1, 2
     )
     SELECT project_name, gate, branch, has_other_branches, total, runs
     FROM charted JOIN lines USING (project_name, gate) ORDER BY latest DESC, project_name, gate`,
    [...where.parameters, most],
  );
}
