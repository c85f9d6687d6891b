import { randomUUID } from 'node:crypto';
import type { EvalStatus } from '../api/traces.ts';
import { anyOf } from '../database/conditions.ts';
import type { Database } from '../database/database.ts';
import { countScores } from './rollups.ts';
import { combine, NO_SCORING, type Scoring } from './scoring.ts';
import { type StoredTrace, scoredObservation, TRACE_COLUMNS } from './stored-trace.ts';

/** Each has its own workers, so that a slow judge holds back no keyless score. */
export type Stage = 'keyless' | 'judge';

export interface Job extends StoredTrace {
  /** How many times it has been claimed, this time included. */
  attempts: number;
}

/** Jobs that one worker holds until their lease runs out. After that, any worker may claim them. */
export interface Claim {
  lease: string;
  jobs: Job[];
}

export interface Outcome {
  trace: StoredTrace;
  /** With `pending`, the scores so far are saved and the job moves on to the judge. */
  eval_status: EvalStatus;
  scoring: Scoring;
}

/** Times are the database's, so workers' clocks need not agree. */
export async function claimJobs(
  { query }: Database,
  count: number,
  leaseMs: number,
  stage: Stage = 'keyless',
): Promise<Claim> {
  const lease = randomUUID();
  const jobs = await query<Job>(
    `WITH claimed AS (
       UPDATE scoring_jobs SET lease = $1, attempts = attempts + 1, available_at = now() + $2 * interval '1 ms'
       WHERE seq = ANY (ARRAY(
         SELECT seq FROM scoring_jobs WHERE stage = $4 AND available_at <= now()
         ORDER BY available_at, seq LIMIT $3 FOR UPDATE SKIP LOCKED
       )) RETURNING seq, attempts
     )
     SELECT attempts, ${TRACE_COLUMNS} FROM claimed JOIN traces AS t USING (seq)`,
    [lease, leaseMs, count, stage],
  );
  return { lease, jobs };
}

const HELD = `lease = $1 AND seq = ANY (ARRAY(SELECT seq FROM traces WHERE id = ${anyOf('$2')}))`;

export async function renewLease({ query }: Database, { lease, jobs }: Claim, leaseMs: number): Promise<void> {
  const sql = `UPDATE scoring_jobs SET available_at = now() + $3 * interval '1 ms' WHERE ${HELD}`;
  await query(sql, [lease, jobs.map(({ id }) => id), leaseMs]);
}

/** Hands jobs back untried, as a server does when it is told to stop. */
export async function releaseJobs({ query }: Database, { lease, jobs }: Claim): Promise<void> {
  const sql = `UPDATE scoring_jobs SET lease = NULL, attempts = attempts - 1, available_at = now() WHERE ${HELD}`;
  await query(sql, [lease, jobs.map(({ id }) => id)]);
}

/** For when no other worker can be alive, so that what a crashed one held need not wait. */
export async function expireLeases({ query }: Database): Promise<void> {
  await query('UPDATE scoring_jobs SET available_at = now() WHERE lease IS NOT NULL');
}

/** An outcome is dropped if another worker has taken its job over, so each trace's scores are counted once. */
export function finishJobs(database: Database, lease: string, outcomes: readonly Outcome[]): Promise<void> {
  const results = outcomes.map(({ trace, eval_status, scoring }) => ({
    before: trace,
    // A score from an earlier attempt is in the rollups already, so it stands.
    after: { ...trace, eval_status, scoring: combine(trace.scoring ?? NO_SCORING, scoring) },
  }));
  const rows = results.map(({ after }) => {
    const { id, eval_status, scoring } = after;
    return { id, eval_status, scoring, quality: scoredObservation(after).quality };
  });

  return database.transaction(async (query) => {
    const finished = await query<{ id: string }>(
      `WITH done AS (
         DELETE FROM scoring_jobs WHERE ${HELD} RETURNING seq
       ), updated AS (
         UPDATE traces AS t SET eval_status = result.eval_status, quality = result.quality
         FROM jsonb_to_recordset($3::text::jsonb) AS result (id text, eval_status text, scoring jsonb, quality float8)
         WHERE t.id = result.id AND t.seq = ANY (ARRAY(SELECT seq FROM done)) RETURNING t.seq, t.id, result.scoring
       ), saved AS (
         INSERT INTO trace_scores SELECT seq, scoring FROM updated
         ON CONFLICT (seq) DO UPDATE SET scoring = excluded.scoring
       )
       SELECT id FROM updated`,
      [lease, rows.map(({ id }) => id), rows],
    );
    const ids = new Set(finished.map(({ id }) => id));
    const unjudged = rows.filter(({ id, eval_status }) => ids.has(id) && eval_status === 'pending').map(({ id }) => id);
    if (unjudged.length > 0) {
      await query(`INSERT INTO scoring_jobs (seq, stage) SELECT seq, 'judge' FROM traces WHERE id = ${anyOf('$1')}`, [
        unjudged,
      ]);
    }
    const gains = results.filter(({ after }) => ids.has(after.id)).map(({ before, after }) => gainOf(before, after));
    await countScores(query, gains);
  });
}

/** The trace with only the values that it has now and lacked before. */
function gainOf(before: StoredTrace, after: StoredTrace): StoredTrace {
  const had = scoredObservation(before);
  const { labels, timestamp, quality, measures = {} } = scoredObservation(after);
  const gained = Object.entries(measures).filter(([name]) => had.measures?.[name] === undefined);
  const observation = { labels, timestamp, measures: Object.fromEntries(gained) };
  return { ...after, observation: had.quality === undefined ? { ...observation, quality } : observation };
}

/** Queues a project's failed traces again, and counts all of its traces that now wait. */
export function requeueProject(database: Database, project: string): Promise<number> {
  return database.transaction(async (query) => {
    await query(
      `WITH retried AS (
         UPDATE traces SET eval_status = 'pending' WHERE project_name = $1 AND eval_status = 'failed' RETURNING seq
       )
       INSERT INTO scoring_jobs (seq) SELECT seq FROM retried`,
      [project],
    );
    const sql = 'SELECT count(*)::integer FROM scoring_jobs JOIN traces USING (seq) WHERE project_name = $1';
    return (await query<{ count: number }>(sql, [project]))[0]?.count ?? 0;
  });
}

export async function countJobs({ query }: Database): Promise<number> {
  return (await query<{ count: number }>('SELECT count(*)::integer FROM scoring_jobs'))[0]?.count ?? 0;
}
