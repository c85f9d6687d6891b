import { getOrCreate, mapTexts } from '@llm-gate/core/base';
import type { Redact } from '@llm-gate/core/models';
import type { ChildOptions } from './child.ts';
import type { Code } from './code.ts';
import type { ModuleHost } from './module-host.ts';
import { hostModule } from './module-host.ts';
import type { WorkerReply } from './protocol.ts';
/** Lends each caller a process to itself. In a shared one, a synchronous call would make the others wait. */
export interface HostPool {
  take(): ModuleHost;
  /** Waits for a host that was lent before, whose process holds the caller's state. */
  takeAgain(host: ModuleHost): Promise<ModuleHost>;
  giveBack(host: ModuleHost): void;
  close(): void;
}

export function poolHosts(code: Code, options: ChildOptions): HostPool {
  const hosts = new Set<ModuleHost>();
  const idle: ModuleHost[] = [];
  const waiting = new Map<ModuleHost, ((host: ModuleHost) => void)[]>();
  return {
    take() {
      const host = idle.pop() ?? hostModule(code, options);
      hosts.add(host);
      return host;
    },
    takeAgain: (host) =>
      new Promise((lend) => {
        if (!idle.includes(host)) return getOrCreate(waiting, host, () => []).push(lend);
        idle.splice(idle.indexOf(host), 1);
        return lend(host);
      }),
    giveBack(host) {
      const lend = waiting.get(host)?.shift();
      if (lend) lend(host);
      else idle.push(host);
    },
    close() {
      for (const host of hosts) host.close();
    },
  };
}

/** How long a user's evaluator or tool may take, to load and for each call. */
export const FUNCTION_TIMEOUT_MS = 60_000;

/** Past the deadline the process is stopped, and the reply says so. */
export async function inTime(
  timeoutMs: number,
  ask: (signal: AbortSignal) => Promise<WorkerReply>,
): Promise<WorkerReply> {
  const deadline = new AbortController();
  // Unlike AbortSignal.timeout, this timer keeps the process alive while the child works.
  const timer = setTimeout(() => deadline.abort(), timeoutMs);
  const reply = await ask(deadline.signal).finally(() => clearTimeout(timer));
  return deadline.signal.aborted ? { error: `It did not finish within ${timeoutMs / 1000} s.`, lost: true } : reply;
}

/** What a function returned, without secrets. */
export function returnedBy({ json }: { json?: string }, redact: Redact): unknown {
  return json === undefined ? undefined : mapTexts(JSON.parse(json), redact);
}
