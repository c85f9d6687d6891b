import { setMaxListeners } from 'node:events';
import { dirname, resolve } from 'node:path';
import { getOrCreate, mapTexts } from '@llm-gate/core/base';
import type { Redact } from '@llm-gate/core/models';
import type { ChildOptions } from './child.ts';
import type { Code } from './code.ts';
import { Pace } from './pace.ts';
import { type Lease, Pool, type Unit, type Wish, type Worker } from './pool.ts';
import type { CodeResult, Fault, Returned, Watcher } from './protocol.ts';
import { CANCELLED } from './worker-process.ts';

const MOST_PROCESSES = 64;
const CALL_TIMEOUT_MS = 60_000;
const LOAD_TIMEOUT_MS = 120_000;
/** A process that takes longer to answer a ping is stuck. */
const PING_TIMEOUT_MS = 1000;
const WATCH_MS = 1000;
const STUCK: Fault = { fault: 'lost', error: 'its process was stuck past a deadline, and was stopped' };
/** Python can still run its exit handlers then. */
const STUCK_GRACE_MS = 2000;

/** Runs all of a run's JavaScript, TypeScript and Python in one pool of processes. Each starts when it is first needed. */
export interface CodeHost {
  function(code: Code, options: FunctionOptions): CodeFunction;
  /** Loads a file in a new process, which ends when the module is closed. */
  module(code: Code, options: ChildOptions): Promise<CodeModule | Fault>;
  /** Cancels the calls under way, and waits for the processes to exit. A later call would start them again. */
  close(): Promise<void>;
}

export interface FunctionOptions extends ChildOptions {
  /** Functions with the same group, folder and environment use the same processes. With none, it has its own. */
  group?: string;
  /** All of the group's calls go to one process, and take turns where they cannot share it. */
  keepsState?: boolean;
  /** Its HTTP clients are hooked before it loads, so that a call can have a watcher. */
  observes?: boolean;
}

export interface CodeFunction {
  /** Finds a fault before any call. A call loads the function anyway where it has to. */
  load(): Promise<Fault | undefined>;
  call(args: unknown[], options?: CallOptions): Promise<CodeResult>;
}

export interface CallOptions extends Pick<Wish, 'conversation' | 'signal'> {
  /** It starts once a process is free and has loaded the function. */
  timeoutMs?: number;
  watcher?: Watcher;
}

/** Once its process is lost, every result says so. */
export interface CodeModule {
  call(name: string, args: unknown[]): Promise<CodeResult>;
  /** The export's value, or what it returns if it is a function. */
  read(name: string): Promise<CodeResult>;
  close(): void;
}

export function openCodeHost({ mostProcesses = MOST_PROCESSES } = {}): CodeHost {
  const pool = new Pool(mostProcesses);
  let lastKey = 0;
  const unitOf = (
    code: Code,
    { env, folder = '.', group, observes }: FunctionOptions,
    processes: Unit['processes'],
  ): Unit => {
    const key = ++lastKey;
    const file = resolve(folder, code.file);
    // Python knows modules by name, and two folders may each have a `helpers`.
    const place = [code.language, resolve(folder), code.language === 'python' && dirname(file), env];
    return {
      key,
      code: { ...code, file },
      options: { env, folder },
      group: JSON.stringify([group ?? key, processes, place]),
      processes,
      observes,
      pace: new Pace(),
    };
  };

  return {
    function(code, options) {
      const unit = unitOf({ ...code, name: code.name ?? 'default' }, options, options.keepsState ? 'one' : 'many');
      return {
        async load() {
          const lease = await pool.lease(unit, {});
          return lease ? load(lease).finally(() => pool.release(lease)) : CANCELLED;
        },
        call: (args, how = {}) => call(pool, unit, args, how),
      };
    },
    async module({ language, file }, options) {
      const unit = unitOf({ language, file }, { ...options, group: file }, 'private');
      const lease = await pool.lease(unit, {});
      if (!lease) return CANCELLED;
      const close = (): void => pool.release(lease);
      const fault = await load(lease);
      if (fault) close();
      const { key } = unit;
      const deadline = { timeoutMs: CALL_TIMEOUT_MS };
      return (
        fault ?? {
          call: (member, args) => lease.worker.ask({ action: 'call', key, member, args }, deadline),
          read: (member) => lease.worker.ask({ action: 'read', key, member }, deadline),
          close,
        }
      );
    },
    close: () => pool.close(),
  };
}

/** What a function returned, without secrets. */
export function returnedBy({ json }: Returned, redact: Redact): unknown {
  return json === undefined ? undefined : mapTexts(JSON.parse(json), redact);
}

/** Whether the code gave no result of its own, not even an exception. */
export function isUnfinished(result: CodeResult): boolean {
  return 'fault' in result && result.fault !== 'threw' && result.fault !== 'absent';
}

async function call(pool: Pool, unit: Unit, args: unknown[], options: CallOptions & Wish): Promise<CodeResult> {
  // A run shares one signal among all its calls, which Node would take for a leak.
  if (options.signal) setMaxListeners(0, options.signal);
  const lease = await pool.lease(unit, options);
  if (!lease) return CANCELLED;
  let result: CodeResult;
  try {
    const fault = await load(lease);
    if (fault) return fault;
    result = await callLoaded(lease, args, options);
  } finally {
    pool.release(lease);
  }
  const { reruns } = lease.worker;
  if (!reruns || !('fault' in result) || result.fault !== 'lost') return result;

  // One of the calls brought the process down. Each runs again alone, so that only that one fails.
  const rerun = call(pool, unit, args, { ...options, isAlone: true }).then((again) => ({ ...again, retries: 1 }));
  if (reruns.push(rerun) > 1) return rerun;
  await rerun;
  // A crash that does not come again still happened, so the first call answers for it.
  return (await Promise.all(reruns)).some(isUnfinished) ? rerun : result;
}

async function load({ worker, unit }: Lease): Promise<Fault | undefined> {
  const result = await getOrCreate(worker.loads, unit, async () => {
    worker.isLoading = true;
    const loaded = await worker.ask(
      { action: 'load', key: unit.key, observes: unit.observes, ...unit.code },
      { timeoutMs: LOAD_TIMEOUT_MS },
    );
    worker.isLoading = false;
    if (isUnfinished(loaded)) void worker.stop(STUCK, STUCK_GRACE_MS);
    return loaded;
  });
  if (!('fault' in result)) {
    unit.pace.loaded ??= { at: performance.now(), isAsync: result.json === 'true' };
    return undefined;
  }
  worker.loads.delete(unit);
  // The call's own deadline has not begun.
  return result.fault === 'timeout' ? { ...result, fault: 'lost' } : result;
}

async function callLoaded(lease: Lease, args: unknown[], options: CallOptions): Promise<CodeResult> {
  const { timeoutMs = CALL_TIMEOUT_MS, signal, watcher } = options;
  const { worker, unit } = lease;
  const isFirst = !worker.called.has(unit);
  worker.called.add(unit);
  const stopWatching = unit.pace.isKnown ? undefined : watch(lease);
  const see: Watcher['see'] = (sighting) => {
    if (sighting.seen === 'stray') unit.pace.needsProcess = true;
    return watcher?.see(sighting);
  };
  const result = await worker
    .ask({ action: 'call', key: unit.key, args }, { timeoutMs, signal }, watcher && { ...watcher, see })
    .finally(stopWatching);
  unit.pace.record(result, lease.company, isFirst);
  if (!('fault' in result) || !isUnfinished(result) || worker.state === 'lost') return result;

  // The call runs on, and may hold a lock for good.
  worker.state = 'retired';
  if ((await idleMsOf(worker)) !== undefined) return result;
  void worker.stop(STUCK, STUCK_GRACE_MS);
  return worker.reruns && result.fault === 'timeout' ? STUCK : result;
}

/** A long first call need not end to show that it only waits. */
function watch({ worker, unit }: Lease): () => void {
  let before: number | undefined;
  let since = 0;
  const timer = setInterval(async () => {
    const [idleMs, now] = [await idleMsOf(worker), performance.now()];
    if (idleMs === undefined) return;
    if (before === undefined || idleMs - before < 0.9 * (now - since)) [before, since] = [idleMs, now];
    else if (now - since >= WATCH_MS) unit.pace.isSeenWaiting = true;
  }, WATCH_MS / 4);
  return () => clearInterval(timer);
}

async function idleMsOf(worker: Worker): Promise<number | undefined> {
  const result = await worker.ask({ action: 'ping' }, { timeoutMs: PING_TIMEOUT_MS });
  return 'fault' in result ? undefined : Number(result.json);
}
