// The program of a JavaScript worker. It speaks ../protocol.ts over Node's IPC channel.

import { AsyncLocalStorage } from 'node:async_hooks';
import { register } from 'node:module';
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { inspect } from 'node:util';
import type { CodeResult, Fault, Numbered, Steering, WorkerRequest } from '../protocol.ts';
import { noteFilesRead } from './note-reads.ts';
import type { Observer, RunningCall } from './observer.ts';

type Members = Record<string, unknown>;

/** How long work that is under way may take once the worker is to stop, and then the work of flushing. */
const DRAIN_MS = 500;
const FLUSH_MS = 3000;

/** The id of the request that the running code belongs to. */
const currentCall = new AsyncLocalStorage<number>();
const unanswered = new Set<number | undefined>();
const loaded = new Map<number, unknown>();
const running = new Map<number | undefined, RunningCall>();
let observer: Observer | undefined;

/** A queue or a timer that an earlier call started may do the work of any call that runs now. */
function owners(): RunningCall[] {
  const own = running.get(currentCall.getStore());
  return own ? [own] : [...running.values()].filter(({ watch }) => watch);
}

function memberOf(module: Members, name: string): unknown {
  const main = module.default as Members | undefined;
  if (name === 'default') return main?.default ?? main;
  const owner = [module, main].find((one) => one && Object.hasOwn(one, name));
  const found = owner?.[name];
  return typeof found === 'function' ? found.bind(owner) : found;
}

function absent(name?: string): Fault {
  const error = name === 'default' ? 'its default export is not a function' : `it exports no function named ${name}`;
  return { fault: 'absent', error };
}

async function load({
  key,
  file,
  name,
  setup,
  observes,
}: Extract<WorkerRequest, { action: 'load' }>): Promise<CodeResult> {
  if (observes) {
    const { observeFetch } = await import('./observer.ts');
    observer ??= observeFetch(owners, (sighting) => process.send?.(sighting, () => {}));
  }
  const module: Members = await import(pathToFileURL(file).href);
  let found: unknown = module;
  if (name !== undefined) {
    found = memberOf(module, name);
    if (typeof found !== 'function') return absent(name);
    if (setup) found = await found(...setup);
  }
  loaded.set(key, found);
  // Unlike `util.types.isAsyncFunction`, this holds for a bound function too.
  return { ms: 0, json: String(Object.prototype.toString.call(found) === '[object AsyncFunction]') };
}

async function answer(request: WorkerRequest): Promise<CodeResult> {
  if (request.action === 'ping') return { ms: 0, json: String(performance.eventLoopUtilization().idle) };
  if (request.action === 'load') return load(request);
  const { key, member } = request;
  const found = member === undefined ? loaded.get(key) : memberOf(loaded.get(key) as Members, member);
  if (request.action === 'call' && typeof found !== 'function') return absent(member);
  const [start, loop] = [performance.now(), performance.eventLoopUtilization()];
  const returned: unknown = typeof found === 'function' ? found(...('args' in request ? request.args : [])) : found;
  const isAwaited = typeof (returned as Members | undefined)?.then === 'function';
  const value = isAwaited ? await returned : returned;
  const ms = performance.now() - start;
  const busyMs = isAwaited ? performance.eventLoopUtilization(loop).active : undefined;
  return { ms, busyMs, json: JSON.stringify(value, plain) };
}

function plain(_key: string, part: unknown): unknown {
  if (typeof part === 'bigint') return Number.isSafeInteger(Number(part)) ? Number(part) : String(part);
  return part instanceof Map ? Object.fromEntries(part) : part instanceof Set ? [...part] : part;
}

function threw(error: unknown): Fault {
  const message = typeof error === 'string' ? error : (error as Partial<Error> | undefined)?.message;
  return { fault: 'threw', error: String(message ?? inspect(error, { breakLength: Number.POSITIVE_INFINITY })) };
}

function reply(id: number | undefined, result: CodeResult): void {
  for (const end of running.get(id)?.open ?? []) end();
  running.delete(id);
  if (unanswered.delete(id)) process.send?.({ id, ...result }, () => {});
}

/** Node flushes and exits by itself once nothing is left to do. An open server or pool would keep it from that. */
async function stop(): Promise<void> {
  await sleep(DRAIN_MS, undefined, { ref: false });
  if (process.emit('beforeExit', 0)) await sleep(FLUSH_MS, undefined, { ref: false });
  process.exit();
}

// The user's own children must not inherit our loader or our argument.
process.execArgv = [];
// A promise that nobody awaits, or a timer that throws, fails the call that made it.
if (process.argv.pop() === 'shared')
  process.on('uncaughtException', (error) => reply(currentCall.getStore(), threw(error)));
noteFilesRead();
register(`./typescript-hooks${import.meta.url.slice(-3)}`, import.meta.url);

process.on('disconnect', stop);
process.on('message', (request: Numbered<WorkerRequest> | Steering | 'stop') => {
  if (request === 'stop') return process.disconnect();
  if (request.action === 'steer') return observer?.steer(request);
  const { id } = request;
  unanswered.add(id);
  running.set(id, {
    id,
    start: performance.now(),
    watch: 'watch' in request ? request.watch : undefined,
    open: new Set(),
  });
  void currentCall.run(request.id, async () => {
    const result = await answer(request).catch(threw);
    // By then Node has reported a rejection that the call left behind.
    await nextTurn();
    reply(request.id, result);
  });
});
