import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Database } from '../database/database.ts';
import { DAY_MS, floorTo } from '../period.ts';

const ROWS_AT_A_TIME = 5000;

/** Deletes whole UTC days, so that the overview and the traces always cover the same time. */
export async function deleteExpired({ query }: Database, days: number, now: number): Promise<void> {
  const cutoff = new Date(floorTo(now - days * DAY_MS, DAY_MS));
  const sql = `DELETE FROM traces WHERE seq = ANY (ARRAY(
    SELECT seq FROM traces WHERE created_at < $1 LIMIT $2 FOR UPDATE SKIP LOCKED
  )) RETURNING 1`;
  // PGlite runs on this thread, so requests get a turn between the parts.
  while ((await query(sql, [cutoff, ROWS_AT_A_TIME])).length > 0) await nextTurn();
  await query('DELETE FROM rollups WHERE period < $1', [cutoff]);
  await query('DELETE FROM reports WHERE created_at < $1', [cutoff]);
}
