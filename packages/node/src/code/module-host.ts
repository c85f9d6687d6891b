import type { ChildProcess } from 'node:child_process';
import type { Socket } from 'node:net';
import { resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { decoded, fieldsOf } from '@llm-gate/core/base';
import type { ChildOptions } from './child.ts';
import { lastWords, startChild, stopChild } from './child.ts';
import type { Code } from './code.ts';
import { findPython } from './code.ts';
import { JAVASCRIPT_WORKER } from './javascript-worker.ts';
import type { WorkerReply, WorkerRequest } from './protocol.ts';
import { PYTHON_WORKER } from './python-worker.ts';

export interface ModuleHost {
  /** Loads the module, and gives the reason if that fails. */
  load(signal: AbortSignal): Promise<string | undefined>;
  /** Calls the function that the code names. */
  call(input: unknown, signal: AbortSignal): Promise<WorkerReply>;
  ask(request: WorkerRequest, signal: AbortSignal): Promise<WorkerReply>;
  /** Why its process ended, until the next request starts another. */
  ending(): string | undefined;
  close(): void;
}

type Numbered<T> = T & { id: number };

interface Worker {
  child: ChildProcess;
  send(request: Numbered<WorkerRequest>): void;
  /** What to say if it cannot be started. */
  remedy: string;
}

const WORKERS: Record<
  Code['language'],
  (path: string, options: ChildOptions, onReply: (reply: Numbered<WorkerReply>) => void) => Worker
> = {
  javascript(path, options, onReply) {
    const child = startChild(process.execPath, ['-e', JAVASCRIPT_WORKER, pathToFileURL(path).href], options, {
      stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
    });
    child.on('message', onReply);
    return { child, send: (request) => child.send(request), remedy: '' };
  },
  python(path, options, onReply) {
    const child = startChild(findPython(options), ['-B', '-X', 'utf8', '-c', PYTHON_WORKER, path], options, {});
    // A launcher or a site hook may print before the worker takes the pipe over.
    if (child.stdout)
      createInterface(child.stdout).on('line', (line) => onReply(fieldsOf(decoded(line)) as Numbered<WorkerReply>));
    // A broken pipe is reported when the process closes.
    child.stdin?.on('error', () => {});
    return {
      child,
      send: (request) => child.stdin?.write(`${JSON.stringify(request)}\n`),
      remedy: '. Install Python 3, or name it in LLM_GATE_PYTHON',
    };
  },
};

/**
 * Runs a user's module in a process of its own. There it cannot read the runner's tokens from the environment, write
 * into the report on standard output, end the run, or outlast a deadline.
 */
export function hostModule({ language, file, name = 'default' }: Code, options: ChildOptions): ModuleHost {
  let current: (Pick<Worker, 'child'> & Pick<ModuleHost, 'ask'>) | undefined;
  let ending: string | undefined;

  const start = (): NonNullable<typeof current> => {
    const waiting = new Map<number, (reply: WorkerReply) => void>();
    const { child, send, remedy } = WORKERS[language](resolve(options.folder ?? '.', file), options, (reply) =>
      answer(reply?.id, reply),
    );
    const said = lastWords(child);
    let lastId = 0;
    ending = undefined;
    const retire = (reason: string): void => {
      if (current?.child !== child) return;
      current = undefined;
      ending = reason;
    };
    const answer = (id: number, reply: WorkerReply): void => {
      waiting.get(id)?.(reply);
      waiting.delete(id);
      if (current?.child !== child && waiting.size === 0) stopChild(child);
    };
    const ended = (error: string): void => {
      retire(error);
      for (const id of waiting.keys()) answer(id, { error, lost: true });
    };
    child.on('error', ({ message }) => ended(message + remedy));
    child.on('close', (code, signal) => ended(`its process ended with ${signal ?? `code ${code}`}${said()}`));
    // The deadline of a call keeps this process alive, and an idle module does not.
    for (const handle of [child, child.channel, ...(child.stdio as unknown as (Socket | null)[])]) handle?.unref();

    const ask: ModuleHost['ask'] = (request, signal) =>
      new Promise((settle) => {
        const id = ++lastId;
        waiting.set(id, settle);
        // It may be stuck for good, so later calls get a fresh process, while those under way may still finish.
        signal.addEventListener('abort', () => {
          retire('it was stopped');
          answer(id, { error: 'it was stopped', lost: true });
        });
        send({ id, ...request });
      });
    return { child, ask };
  };

  const ask: ModuleHost['ask'] = (request, signal) => {
    current ??= start();
    return current.ask(request, signal);
  };
  return {
    ask,
    call: (input, signal) => ask({ action: 'call', name, input }, signal),
    load: (signal) =>
      ask({ action: 'load', name }, signal).then((reply) => ('error' in reply ? reply.error : undefined)),
    ending: () => ending,
    close: () => current && stopChild(current.child),
  };
}
