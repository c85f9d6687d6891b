import { existsSync } from 'node:fs';
import { mkdir, rename, rm } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { GateError, messageOf } from '@llm-gate/core/base';
import { repeat } from '../background.ts';
import { type Database, queryOn } from './database.ts';
import { lockDirectory } from './directory-lock.ts';

const UPKEEP_MS = 60_000;

export async function openPglite(dataDir: string, warn: (message: string) => void): Promise<Database> {
  await mkdir(dataDir, { recursive: true, mode: 0o700 }).catch((error) => {
    throw new GateError(`cannot use ${dataDir} as the data directory (${messageOf(error)}). Give another --data-dir.`);
  });
  // PGlite has no lock of its own, and two processes on one directory would corrupt it.
  const unlock = await lockDirectory(resolve(dataDir));
  try {
    const cluster = join(resolve(dataDir), 'pglite');
    if (!existsSync(cluster)) await createCluster(cluster);
    const database = databaseOf(await PGlite.create(cluster));
    const upkeep = repeat(
      UPKEEP_MS,
      (error) => warn(`the embedded database could not be tidied: ${messageOf(error)}`),
      () => tidyUp(database),
    );
    return { ...database, close: () => upkeep.stop().then(database.close).finally(unlock) };
  } catch (error) {
    await unlock();
    throw error;
  }
}

/** Creation takes seconds. It happens beside the real place, so that an interruption leaves no half of a database. */
async function createCluster(path: string): Promise<void> {
  const draft = `${path}.new`;
  await rm(draft, { recursive: true, force: true });
  await (await PGlite.create(draft)).close();
  await rename(draft, path);
}

/** PostgreSQL's background processes do this, and PGlite has none. Without it, dead rows and the log only grow. */
async function tidyUp({ query }: Database): Promise<void> {
  const changed = await query<{ name: string }>(
    `SELECT relid::regclass::text AS name FROM pg_stat_user_tables
     WHERE n_dead_tup + n_mod_since_analyze > 1000 + n_live_tup / 5`,
  );
  for (const { name } of changed) await query(`VACUUM (ANALYZE) ${name}`);
  await query('CHECKPOINT');
}

function databaseOf(pglite: PGlite): Database {
  return {
    exclusive: true,
    query: queryOn(pglite),
    transaction: (work) => pglite.transaction((transaction) => work(queryOn(transaction))),
    close: () => pglite.close(),
  };
}
