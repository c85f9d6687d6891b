import type { ChildProcess } from 'node:child_process';
import { createRequire } from 'node:module';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { decoded, fieldsOf, messageOf } from '@llm-gate/core/base';
import { type ChildOptions, endOf, killChild, lastWords, startChild, unrefChild } from './child.ts';
import { type Code, findPython, ownFile } from './code.ts';
import type { CodeResult, Fault, Numbered, WorkerRequest } from './protocol.ts';
import { refusal, type Sighting, type Steering, type Watcher } from './protocol.ts';

/** How long a worker has to flush and exit before it is killed. */
const GRACE_MS = 5000;

/** No two calls have the same id, whatever their process. */
let lastId = 0;

export const CANCELLED: Fault = { fault: 'cancelled', error: 'it was stopped' };

export interface Deadline {
  timeoutMs: number;
  signal?: AbortSignal;
}

/**
 * There a user's code cannot read the runner's tokens from the environment, write into the report on standard output,
 * end the run, or outlast a deadline. Idle, it does not keep this process alive.
 */
export interface WorkerProcess {
  ask(request: WorkerRequest, deadline: Deadline, watcher?: Watcher): Promise<CodeResult>;
  /** Gives `fault` to the requests under way, asks the process to exit, and kills it if it does not. */
  stop(fault?: Fault, graceMs?: number): Promise<void>;
  ended: Promise<void>;
}

interface Channel {
  child: ChildProcess;
  send(message: Numbered<WorkerRequest> | Steering): void;
  close(): void;
  /** What to say if it cannot be started. */
  remedy: string;
}

/** `isPrivate`: it serves one caller, so a stray error may end it. `onLost` is called as soon as it can answer no more. */
export function startWorker(
  language: Code['language'],
  options: ChildOptions,
  isPrivate: boolean,
  onLost: () => void,
): WorkerProcess {
  const waiting = new Map<unknown, (result: CodeResult) => void>();
  const watchers = new Map<unknown, Watcher>();
  const onSighting = async (sighting: Numbered<Sighting>): Promise<void> => {
    const steering = watchers.get(sighting.id)?.see(sighting);
    if (sighting.seen !== 'request' || !sighting.waits) return;
    // A call that has run past its deadline must not spend any more.
    const how = (await steering) ?? { reply: refusal('The case has ended.') };
    send({ action: 'steer', exchange: sighting.exchange, ...how });
  };
  const onReply = (reply: unknown): void => {
    const { id, seen } = fieldsOf(reply);
    if (seen) void onSighting(reply as Numbered<Sighting>);
    else waiting.get(id)?.(reply as CodeResult);
  };
  const { child, send, close, remedy } =
    language === 'python' ? startPython(options, onReply) : startJavaScript(options, onReply, isPrivate);
  const said = lastWords(child);
  unrefChild(child);

  let ending: Fault | undefined;
  const lose = (fault: Fault): void => {
    if (ending) return;
    ending = fault;
    onLost();
    for (const settle of waiting.values()) settle(fault);
  };
  const ended = endOf(child).then(
    (how) => lose({ fault: 'lost', error: `its process ended with ${how}${said()}` }),
    (error) => lose({ fault: 'lost', error: messageOf(error) + remedy }),
  );

  return {
    ended,
    ask: (request, { timeoutMs, signal }, watcher) =>
      new Promise((resolve) => {
        if (ending || signal?.aborted) return resolve(ending ?? CANCELLED);
        const id = ++lastId;
        if (watcher) watchers.set(id, watcher);
        send({
          id,
          ...request,
          ...(watcher && { watch: { paths: watcher.paths, steers: watcher.steers, standIn: watcher.standIn } }),
        });
        const settle = (result: CodeResult): void => {
          waiting.delete(id);
          watchers.delete(id);
          clearTimeout(timer);
          signal?.removeEventListener('abort', cancel);
          resolve(result);
        };
        const cancel = (): void => settle(CANCELLED);
        const late: Fault = { fault: 'timeout', error: `It did not finish within ${timeoutMs / 1000} s.` };
        const timer = setTimeout(settle, timeoutMs, late);
        signal?.addEventListener('abort', cancel);
        waiting.set(id, settle);
      }),
    stop(fault = CANCELLED, graceMs = GRACE_MS) {
      if (!ending) close();
      lose(fault);
      child.ref();
      const timer = setTimeout(killChild, graceMs, child);
      return ended.finally(() => clearTimeout(timer));
    },
  };
}

function startJavaScript(options: ChildOptions, onReply: (reply: unknown) => void, isPrivate: boolean): Channel {
  const program = ownFile('code-worker.js', './worker/main.ts', import.meta.url);
  const loader = program.endsWith('.ts')
    ? ['--import', pathToFileURL(createRequire(import.meta.url).resolve('tsx')).href]
    : [];
  const child = startChild(process.execPath, [...loader, program, isPrivate ? 'private' : 'shared'], options, {
    stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
  });
  child.on('message', onReply);
  return {
    child,
    // A broken channel is reported when the process ends.
    send: (request) => child.connected && child.send(request, () => {}),
    // `disconnect()` would keep the child from ever emitting `close`.
    close: () => child.connected && child.send('stop', () => {}),
    remedy: '',
  };
}

function startPython(options: ChildOptions, onReply: (reply: unknown) => void): Channel {
  const program = ownFile('code-worker.py', './worker/main.py', import.meta.url);
  const child = startChild(findPython(options), ['-B', '-X', 'utf8', program, process.cwd()], options, {});
  // A launcher or a site hook may print before the worker takes the pipe over.
  if (child.stdout) createInterface(child.stdout).on('line', (line) => onReply(decoded(line)));
  child.stdin?.on('error', () => {});
  return {
    child,
    send: (request) => child.stdin?.write(`${JSON.stringify(request)}\n`),
    close: () => child.stdin?.end(),
    remedy: '. Install Python 3, or name it in LLM_GATE_PYTHON',
  };
}
