// Decides which process runs a call, and when to start another.

import { availableParallelism } from 'node:os';
import type { ChildOptions } from './child.ts';
import type { Code } from './code.ts';
import type { Pace } from './pace.ts';
import type { CodeResult } from './protocol.ts';
import { startWorker, type WorkerProcess } from './worker-process.ts';

/** More would only slow each other, and the calls under way. */
const MOST_LOADING = Math.max(availableParallelism(), 2);
/** In a full pool, a process that has been idle this long makes way. */
const STALE_MS = 2000;
const TICK_MS = 25;

/** A function or a module, and where it may run. */
export interface Unit {
  key: number;
  code: Code;
  options: ChildOptions;
  /** Units with the same group use the same processes. */
  group: string;
  /** `many` processes as the calls need them, `one` for all calls, or a `private` one for each lease. */
  processes: 'many' | 'one' | 'private';
  observes?: boolean;
  pace: Pace;
}

export interface Wish {
  /** Leases with the same conversation get the same process, for as long as it lives. */
  conversation?: string;
  isAlone?: boolean;
  signal?: AbortSignal;
}

export interface Lease extends Wish {
  unit: Unit;
  worker: Worker;
  /** The most leases that its process has had at once during this one. */
  company: number;
}

export interface Worker extends WorkerProcess {
  group: string;
  processes: Unit['processes'];
  /** A `retired` one serves only its conversations, and a `lost` one nobody. */
  state: 'open' | 'retired' | 'lost';
  leases: Set<Lease>;
  conversations: Set<string>;
  loads: Map<Unit, Promise<CodeResult>>;
  isLoading: boolean;
  called: Set<Unit>;
  idleSince: number;
  /** Set if it was lost with several calls under way: their second attempts. */
  reruns?: Promise<CodeResult>[];
}

interface Waiter extends Wish {
  unit: Unit;
  since: number;
  grant(lease: Lease | undefined): void;
  refuse(error: unknown): void;
}

export class Pool {
  private readonly workers = new Set<Worker>();
  private readonly queue = new Set<Waiter>();
  private readonly mostProcesses: number;
  private tick: NodeJS.Timeout | undefined;

  constructor(mostProcesses: number) {
    this.mostProcesses = mostProcesses;
  }

  /** `undefined` if the wait was cancelled. */
  lease(unit: Unit, wish: Wish): Promise<Lease | undefined> {
    return new Promise((grant, refuse) => {
      this.queue.add({ ...wish, unit, since: performance.now(), grant, refuse });
      this.dispatch();
    });
  }

  release(lease: Lease): void {
    const { worker } = lease;
    worker.leases.delete(lease);
    worker.idleSince = performance.now();
    const isSpent = worker.state === 'retired' && worker.leases.size + worker.conversations.size === 0;
    if (isSpent || worker.processes === 'private') void worker.stop();
    this.dispatch();
  }

  async close(): Promise<void> {
    for (const waiter of this.queue) waiter.grant(undefined);
    this.queue.clear();
    await Promise.all([...this.workers].map((worker) => worker.stop()));
  }

  private dispatch(): void {
    // With one process, later calls that could share it would keep an earlier one out for good.
    const held = new Set<string>();
    for (const waiter of this.queue) {
      const { unit, signal } = waiter;
      try {
        const worker = signal?.aborted || held.has(unit.group) ? undefined : this.workerFor(waiter);
        if (!worker && !signal?.aborted) {
          if (unit.processes === 'one') held.add(unit.group);
          continue;
        }
        waiter.grant(worker && lend(worker, waiter));
      } catch (error) {
        waiter.refuse(error);
      }
      this.queue.delete(waiter);
    }
    clearTimeout(this.tick);
    if (this.queue.size > 0) this.tick = setTimeout(() => this.dispatch(), TICK_MS);
  }

  private workerFor(waiter: Waiter): Worker | undefined {
    const { unit, conversation, since } = waiter;
    const kin = [...this.workers].filter(({ group, state }) => group === unit.group && state !== 'lost');
    const earlier = conversation && kin.find(({ conversations }) => conversations.has(conversation));
    if (earlier) return hasRoom(earlier, waiter) ? earlier : undefined;

    const open = kin.filter(({ state }) => state === 'open');
    // Past the bound too, or conversations that fill the pool with their tools would wait for their agent forever.
    if (open.length === 0) return this.start(unit);
    if (unit.processes === 'private') return this.startIfAllowed(unit);
    const loaded = open.filter(({ loads, leases }) => loads.has(unit) || [...leases].some((one) => one.unit === unit));
    const ready = loaded.find((worker) => hasRoom(worker, waiter));
    if (ready || (loaded.length > 0 && unit.pace.isWorthWaiting(since))) return ready;
    // Loading would hold up the calls under way.
    const idle = open.find(({ leases }) => leases.size === 0);
    return idle ?? (unit.processes === 'many' ? this.startIfAllowed(unit) : undefined);
  }

  private startIfAllowed(unit: Unit): Worker | undefined {
    const all = [...this.workers];
    if (all.filter(({ isLoading }) => isLoading).length >= MOST_LOADING) return undefined;
    if (all.length < this.mostProcesses) return this.start(unit);
    if (!all.some(({ state }) => state === 'lost')) void all.find(isStale)?.stop();
    return undefined;
  }

  private start({ code, options, group, processes }: Unit): Worker {
    const worker: Worker = {
      ...startWorker(code.language, options, processes === 'private', () => {
        worker.state = 'lost';
        if (worker.leases.size > 1) worker.reruns = [];
      }),
      group,
      processes,
      state: 'open',
      leases: new Set(),
      conversations: new Set(),
      loads: new Map(),
      isLoading: true,
      called: new Set(),
      idleSince: performance.now(),
    };
    this.workers.add(worker);
    void worker.ended.then(() => this.workers.delete(worker));
    return worker;
  }
}

function lend(worker: Worker, { unit, conversation, isAlone }: Waiter): Lease {
  const lease: Lease = { unit, worker, isAlone, company: 1 };
  worker.leases.add(lease);
  if (conversation) worker.conversations.add(conversation);
  for (const each of worker.leases) each.company = Math.max(each.company, worker.leases.size);
  return lease;
}

function hasRoom({ leases }: Worker, waiter: Waiter): boolean {
  return [waiter, ...leases].every(({ unit, isAlone }) => leases.size < (isAlone ? 1 : unit.pace.callsAtOnce));
}

/** One that holds anybody's state never is. */
function isStale({ processes, leases, conversations, idleSince }: Worker): boolean {
  return processes === 'many' && leases.size + conversations.size === 0 && performance.now() - idleSince > STALE_MS;
}
