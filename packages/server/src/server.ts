import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { GateError, messageOf } from '@llm-gate/core/base';
import { EMPTY_POLICY } from '@llm-gate/core/policy';
import { MEGABYTE, policyFrom } from '@llm-gate/node/system';
import { createApp } from './app.ts';
import { repeat } from './background.ts';
import type { Database } from './database/database.ts';
import { fillWithDemo } from './demo/fill.ts';
import { type Access, checkAccess } from './http/access.ts';
import { readOptionsFor } from './ingest/arrival.ts';
import { HOUR_MS } from './period.ts';
import { openPlayground } from './playground/playground.ts';
import { openTraceScorer } from './scoring/scorer.ts';
import { DEFAULT_LEASE_SECONDS, startWorker } from './scoring/worker.ts';
import { expireLeases } from './store/jobs.ts';
import { deleteExpired } from './store/retention.ts';

export const DEFAULT_MAX_BODY_MB = 16;

/** How long requests that are under way may take once the server is told to stop. */
const GRACE_MS = 5000;

export interface ServerOptions extends Access {
  port: number;
  /** Called once the settings are known to be good, as it can take seconds. The server closes what it gives. */
  openDatabase(): Promise<Database>;
  /** A policy file, whose `fields` say how records are read, and whose `scoring` names the judge and the weights. */
  policy?: string | undefined;
  /** Suite files for the playground. */
  suites?: readonly string[] | undefined;
  retentionDays?: number | undefined;
  maxBodyMb?: number | undefined;
  leaseSeconds?: number | undefined;
  /** With `false`, traces are queued and left to other processes. */
  scoring?: boolean | undefined;
  demo?: boolean | undefined;
  /** Where providers' keys come from. */
  env: Record<string, string | undefined>;
  warn(message: string): void;
}

export interface RunningServer {
  url: string;
  close(): Promise<void>;
}

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { env, warn, retentionDays, maxBodyMb = DEFAULT_MAX_BODY_MB, leaseSeconds = DEFAULT_LEASE_SECONDS } = options;
  checkAccess(options);
  const policy = (await policyFrom(options.policy)) ?? EMPTY_POLICY;
  const readOptions = readOptionsFor(policy);
  const scorer = await openTraceScorer(policy, env, warn);
  const playground = await openPlayground(options.suites ?? [], env);
  const database = await options.openDatabase();
  if (database.exclusive) await expireLeases(database);

  const services = {
    database,
    readOptions,
    scorer,
    playground,
    retentionDays,
    warn,
    wakeWorker: (): void => worker?.wake(),
  };
  const app = createApp(services, options, Math.ceil(maxBodyMb * MEGABYTE));
  const http = createServer(getRequestListener(app.fetch, { overrideGlobalObjects: false }));
  const worker =
    options.scoring === false ? undefined : startWorker({ database, scorer, warn, leaseMs: leaseSeconds * 1000 });
  const retention =
    retentionDays === undefined
      ? undefined
      : repeat(
          HOUR_MS,
          (error) => warn(`old traces could not be deleted: ${messageOf(error)}`),
          () => deleteExpired(database, retentionDays, Date.now()),
        );

  const close = async (): Promise<void> => {
    await Promise.all([stopListening(http), worker?.stop(), retention?.stop()]);
    await Promise.all([scorer.close(), playground.close(), database.close()]);
  };
  try {
    if (options.demo) await fillWithDemo(database, Date.now());
    return { url: await listen(http, options), close };
  } catch (error) {
    await close();
    throw error;
  }
}

async function listen(http: Server, { host, port }: ServerOptions): Promise<string> {
  await once(http.listen(port, host), 'listening').catch((error) => {
    throw new GateError(`cannot listen on ${host}, port ${port} (${error.code}). Give another --port or --host.`);
  });
  return `http://${host.includes(':') ? `[${host}]` : host}:${(http.address() as AddressInfo).port}`;
}

async function stopListening(http: Server): Promise<void> {
  const deadline = setTimeout(() => http.closeAllConnections(), GRACE_MS);
  await new Promise((resolve) => http.close(resolve));
  clearTimeout(deadline);
}
