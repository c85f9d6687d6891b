import { execFileSync, spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import pg from 'pg';
import { fillFromTemplate } from './template.ts';

const DEBIAN = '/usr/lib/postgresql';

const bin = [
  ...(existsSync(DEBIAN) ? readdirSync(DEBIAN).map((version) => join(DEBIAN, version, 'bin')) : []),
  ...(process.env.PATH ?? '').split(delimiter),
].find((folder) => existsSync(join(folder, 'initdb')));

export const hasPostgres = Boolean(process.env.TEST_DATABASE_URL || bin);

export interface Postgres {
  /** The URL of a new, empty database. */
  createDatabase(): Promise<string>;
  stop(): Promise<void>;
}

/** The PostgreSQL in `TEST_DATABASE_URL`, or else a throwaway one on loopback. Tests need no `fsync`; benchmarks do. */
export async function startPostgres({ fsync = false } = {}): Promise<Postgres> {
  const given = process.env.TEST_DATABASE_URL;
  const cluster = given ? { url: given, stop: async () => {} } : await startCluster(fsync);
  const admin = new pg.Client(cluster.url);
  await admin.connect();
  const names: string[] = [];
  return {
    async createDatabase() {
      const name = `llm_gate_test_${randomBytes(6).toString('hex')}`;
      await admin.query(`CREATE DATABASE ${name}`);
      names.push(name);
      return Object.assign(new URL(cluster.url), { pathname: name }).href;
    },
    async stop() {
      for (const name of given ? names : []) await admin.query(`DROP DATABASE ${name} WITH (FORCE)`);
      await admin.end();
      await cluster.stop();
    },
  };
}

async function startCluster(fsync: boolean): Promise<{ url: string; stop(): Promise<void> }> {
  if (!bin) throw new Error('PostgreSQL is not installed, and TEST_DATABASE_URL is not set.');
  const directory = mkdtempSync(join(tmpdir(), 'llm-gate-postgres-'));
  // PostgreSQL refuses to run as root.
  const idOf = (flag: string): number => Number(execFileSync('id', [flag, 'nobody'], { encoding: 'utf8' }));
  const user = process.getuid?.() === 0 ? { uid: idOf('-u'), gid: idOf('-g') } : undefined;
  const handOver = (): unknown => user && execFileSync('chown', ['-R', `${user.uid}:${user.gid}`, directory]);
  const options = { cwd: directory, ...user };

  const setup = ['-D', directory, '-U', 'postgres', '--auth=trust', '--encoding=UTF8', '--no-sync'];
  await fillFromTemplate('postgres', directory, () => {
    handOver();
    execFileSync(join(bin, 'initdb'), setup, { ...options, env: { LC_ALL: 'C.UTF-8' } });
  });
  handOver();
  const port = await freePort();
  const flags = ['-D', directory, '-h', '127.0.0.1', '-p', String(port), '-k', '', '-c', `fsync=${fsync}`];
  const child = spawn(join(bin, 'postgres'), flags, { ...options, stdio: ['ignore', 'ignore', 'pipe'] });
  const exited = once(child, 'exit');
  await new Promise((resolve, reject) => {
    child.stderr.on('data', (text) => String(text).includes('ready to accept connections') && resolve(undefined));
    child.on('exit', (code) => reject(new Error(`PostgreSQL exited with ${code}.`)));
  });
  return {
    url: `postgres://postgres@127.0.0.1:${port}/postgres`,
    async stop() {
      child.kill('SIGQUIT');
      await exited;
      rmSync(directory, { recursive: true, force: true });
    },
  };
}

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as { port: number };
  await new Promise((resolve) => probe.close(resolve));
  return port;
}
