import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type ServerOptions, startServer } from '../server.ts';
import { openDatabase } from '../store/open.ts';
import { clientOf } from './client.ts';
import { hasPostgres, startPostgres } from './postgres.ts';
import { fillFromTemplate } from './template.ts';

if (!hasPostgres && process.env.LLM_GATE_REQUIRE_ALL === '1') {
  throw new Error('LLM_GATE_REQUIRE_ALL is set, and there is no PostgreSQL. Install it, or set TEST_DATABASE_URL.');
}

/** `describe`, or `describe.skip` where there is no PostgreSQL. */
export const describeWithPostgres = hasPostgres ? describe : describe.skip;

const cleanups = [];
let postgres;

afterAll(async () => {
  for (const cleanup of cleanups.reverse()) await cleanup();
  await (await postgres)?.stop();
});

/** Runs after the file's tests, the last first, and before PostgreSQL stops. */
export const atEnd = (cleanup) => cleanups.push(cleanup);

export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'llm-gate-server-'));
  atEnd(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export async function newPostgresUrl() {
  postgres ??= startPostgres();
  return (await postgres).createDatabase();
}

/** A data directory with an empty database, which PGlite takes seconds to create. */
async function newDataDir(warn) {
  const dataDir = temporaryFolder();
  await fillFromTemplate('pglite', dataDir, async () => (await openDatabase({ dataDir }, warn)).close());
  return dataDir;
}

/** On PostgreSQL where there is one, and otherwise on PGlite. It is closed after the file's tests. */
export async function startTestServer(options: Partial<ServerOptions> = {}) {
  const warnings = [];
  const warn = (message) => warnings.push(message);
  let database;
  const server = await startServer({
    host: '127.0.0.1',
    port: 0,
    env: {},
    warn,
    ...options,
    async openDatabase() {
      const location = async () =>
        hasPostgres ? { url: await newPostgresUrl() } : { dataDir: await newDataDir(warn) };
      database = await (options.openDatabase?.() ?? openDatabase(await location(), warn));
      return database;
    },
  });
  let closing;
  const close = () => (closing ??= server.close());
  atEnd(close);
  return { ...clientOf(server.url, options.token), database, warnings, close };
}
