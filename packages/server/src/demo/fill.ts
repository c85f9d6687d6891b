import type { Database } from '../database/database.ts';
import { HOUR_MS } from '../period.ts';
import { insertTraces } from '../store/insert-traces.ts';
import { insertReport } from '../store/reports.ts';
import { inventHistory } from './history.ts';
import { SHOP } from './projects.ts';
import { inventTraffic } from './traffic.ts';

const BETWEEN_RUNS_MS = 11 * HOUR_MS;

/** The traces are queued and scored like any others, the newest first. */
export async function fillWithDemo(database: Database, now: number): Promise<void> {
  await insertTraces(database, inventTraffic(now).reverse());
  for (const [age, { branch, report }] of inventHistory().reverse().entries()) {
    await insertReport(database, report, { project_name: SHOP, branch }, now - (age + 0.2) * BETWEEN_RUNS_MS);
  }
}
