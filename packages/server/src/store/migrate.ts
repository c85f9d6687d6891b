import { GateError } from '@llm-gate/core/base';
import type { Database } from '../database/database.ts';
import { MIGRATIONS } from './migrations.ts';

/** Brings the schema up to date, wholly or not at all. */
export function migrate(database: Database, migrations = MIGRATIONS): Promise<void> {
  return database.transaction(async (query) => {
    // Servers that start together take turns.
    await query(`SELECT pg_advisory_xact_lock(hashtext('llm-gate migrations'))`);
    await query('CREATE TABLE IF NOT EXISTS schema_versions (version integer PRIMARY KEY)');
    const applied = (await query('SELECT version FROM schema_versions')).length;
    if (applied > migrations.length) {
      throw new GateError(
        `the database has schema version ${applied}, from a newer llm-gate; this one knows up to ` +
          `${migrations.length}. Upgrade the server.`,
      );
    }
    for (const [index, steps] of migrations.slice(applied).entries()) {
      for (const step of steps) await (typeof step === 'string' ? query(step) : step(query));
      await query('INSERT INTO schema_versions VALUES ($1)', [applied + index + 1]);
    }
  });
}
