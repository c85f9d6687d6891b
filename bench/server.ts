// The trace server on PostgreSQL, with fsync on: how fast it takes batches, and how fast it then answers the dashboard.
// Usage: npm run bench bench/server.ts [traces]
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { randomLcg } from 'd3-random';
import { HEALTHY, inventCall } from '../packages/server/src/demo/calls.ts';
import { DEMO_ROUTES } from '../packages/server/src/demo/projects.ts';
import { DAY_MS } from '../packages/server/src/period.ts';
import { startPostgres } from '../packages/server/src/testing/postgres.ts';

const TRACES = Number(process.argv[2] ?? 1_000_000);
const BATCH = 500;
const SENDERS = 4;
const DAYS = 30;
const ROUTES = 12;
const MIN_RATE = 2000;
const MAX_MS = 1000;

const PAGES: Record<string, string> = {
  'overview, 24 hours': '/overview?days_back=1',
  'overview, 7 days by route': '/overview?days_back=7&group_by=route',
  'overview, 30 days by model': '/overview?days_back=30&group_by=model',
  'filter values': '/info',
  'explorer, first page': '/traces?days_back=30',
  'explorer, page 1,000': '/traces?days_back=30&offset=50000',
  'explorer, errors of one route': '/traces?days_back=30&route=/route-3&status=error',
  'explorer, a filter that nothing meets': '/traces?days_back=30&run_name=absent',
  'explorer, slowest first': '/traces?days_back=30&sort=slowest',
  'explorer, common text': '/traces?days_back=30&search=warranty',
  'explorer, text that no trace has': '/traces?days_back=30&search=zeppelin',
  'explorer, the same with an accent': '/traces?days_back=30&search=zéppelin',
};

const random = randomLcg(0.5);
const start = Date.now() - DAYS * DAY_MS;

/** Native records with text, as the tracer sends them, spread evenly over the period. */
function batchFrom(first: number): string {
  const records = Array.from({ length: Math.min(BATCH, TRACES - first) }, (_, offset) => {
    const route = Math.floor(random() * ROUTES);
    const demo = DEMO_ROUTES[route % DEMO_ROUTES.length];
    if (!demo) throw new Error('The demo has no routes.');
    const { labels, ...call } = inventCall(demo, HEALTHY, random);
    const timestamp = new Date(start + ((first + offset) / TRACES) * DAYS * DAY_MS).toISOString();
    const id = crypto.randomUUID();
    return { id, trace_id: id, timestamp, project_name: demo.project, ...labels, route: `/route-${route}`, ...call };
  });
  return JSON.stringify(records);
}

async function call(url: string, body?: string): Promise<string> {
  const response = await fetch(url, body === undefined ? {} : { method: 'POST', body });
  const text = await response.text();
  if (!response.ok) throw new Error(`${url} gave ${response.status}: ${text}`);
  return text;
}

async function secondsFor(work: () => Promise<unknown>): Promise<number> {
  const begin = performance.now();
  await work();
  return (performance.now() - begin) / 1000;
}

async function medianMs(url: string): Promise<number> {
  const times: number[] = [];
  for (let run = 0; run < 3; run++) times.push(await secondsFor(() => call(url)));
  return Math.round(1000 * (times.sort((a, b) => a - b)[1] ?? Number.NaN));
}

function print(name: string, figure: string, met?: boolean): void {
  console.log(`${name.padEnd(40)}${figure.padStart(16)}  ${met === false ? 'MISSED' : ''}`);
  if (met === false) process.exitCode = 1;
}

async function measure(url: string): Promise<void> {
  const pending = async (): Promise<number> => JSON.parse(await call(`${url}/info`)).pending;
  let next = 0;
  const send = async (): Promise<void> => {
    while (next < TRACES) {
      next += BATCH;
      await call(`${url}/traces`, batchFrom(next - BATCH));
    }
  };
  const ingest = await secondsFor(() => Promise.all(Array.from({ length: SENDERS }, send)));
  print('ingest, while scoring', `${Math.round(TRACES / ingest)} traces/s`, TRACES / ingest >= MIN_RATE);

  const backlog = await pending();
  const drain = await secondsFor(async () => {
    while ((await pending()) > 0) await sleep(2000);
  });
  print('scoring the backlog', `${Math.round(backlog / drain)} traces/s`);
  const { requests } = JSON.parse(await call(`${url}/overview?days_back=${DAYS + 1}`)).totals;
  print('stored', `${requests} traces`, requests === TRACES);

  for (const [name, path] of Object.entries(PAGES)) {
    const ms = await medianMs(url + path);
    print(name, `${ms} ms`, ms <= MAX_MS);
  }
}

const postgres = await startPostgres({ fsync: true });
const flags = ['--conditions=llm-gate-source', '--import=tsx', 'packages/server/src/main.ts', '--port', '0'];
const env = { DATABASE_URL: await postgres.createDatabase() };
const server = spawn(process.execPath, flags, { env, stdio: ['ignore', 'pipe', 'inherit'] });
const exited = once(server, 'exit');
try {
  const [url] = /http:\S+/.exec(String(await Promise.race([once(server.stdout, 'data'), exited]))) ?? [];
  if (!url) throw new Error('The server did not start.');
  await measure(url);
} finally {
  server.kill();
  await exited;
  await postgres.stop();
}
