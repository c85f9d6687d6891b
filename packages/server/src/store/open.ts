import type { Database } from '../database/database.ts';
import { migrate } from './migrate.ts';

export type DatabaseLocation = { url: string } | { dataDir: string };

export async function openDatabase(location: DatabaseLocation, warn: (message: string) => void): Promise<Database> {
  const database =
    'url' in location
      ? await (await import('../database/postgres.ts')).openPostgres(location.url)
      : await (await import('../database/pglite.ts')).openPglite(location.dataDir, warn);
  try {
    await migrate(database);
    return database;
  } catch (error) {
    await database.close();
    throw error;
  }
}
