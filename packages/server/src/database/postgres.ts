import { GateError, messageOf } from '@llm-gate/core/base';
import pg from 'pg';
import { type Database, queryOn } from './database.ts';

export async function openPostgres(url: string): Promise<Database> {
  if (!/^postgres(ql)?:\/\//.test(url)) {
    throw new GateError('DATABASE_URL must look like postgres://user:password@host:5432/database.');
  }
  const pool = new pg.Pool({
    connectionString: url,
    connectionTimeoutMillis: 10_000,
    application_name: 'llm-gate-server',
    // A process that hangs inside a transaction would hold up every other writer.
    idle_in_transaction_session_timeout: 60_000,
  });
  // Unheard, a dropped connection would end the process. The query that was using it fails by itself.
  pool.on('error', () => {}).on('connect', (client) => client.on('error', () => {}));

  try {
    await pool.query('SELECT 1');
  } catch (error) {
    await pool.end();
    const cause = messageOf(error) || (error as NodeJS.ErrnoException).code;
    throw new GateError(`cannot connect to PostgreSQL (${cause}). Check DATABASE_URL, and that the database is up.`);
  }

  return {
    exclusive: false,
    query: queryOn(pool),
    async transaction(work) {
      const client = await pool.connect();
      try {
        await client.query('BEGIN');
        const result = await work(queryOn(client));
        await client.query('COMMIT');
        client.release();
        return result;
      } catch (error) {
        // Closing the connection rolls back, whatever state it is in.
        client.release(true);
        throw error;
      }
    },
    close: () => pool.end(),
  };
}
