import type { Socket } from 'node:net';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type ChildOptions, lastWords, startChild, stopChild } from './child.ts';

/** What the function returned, as JSON, or why it did not. */
export type ModuleResult = { json?: string; ms: number } | { error: string };

export interface ModuleHost {
  /** Loads the module, and gives the reason if that fails. */
  load(signal: AbortSignal): Promise<string | undefined>;
  call(input: unknown, signal: AbortSignal): Promise<ModuleResult>;
  close(): void;
}

/** The child's whole program. A message without input asks only whether the module loads. */
const PROGRAM = `
process.execArgv = [];
const loading = import(process.argv.pop()).then((module) => module.default?.default ?? module.default);
loading.catch(() => {});
process.on('disconnect', () => process.exit());
process.on('message', async ({ id, input }) => {
  try {
    const answer = await loading;
    if (typeof answer !== 'function') throw new Error('its default export is not a function');
    const start = performance.now();
    const value = input === undefined ? undefined : await answer(input);
    process.send({ id, ms: performance.now() - start, json: JSON.stringify(value) });
  } catch (error) {
    process.send({ id, error: typeof error === 'string' ? error : String(error?.message ?? require('node:util').inspect(error, { breakLength: Infinity })) });
  }
});`;

/**
 * Runs a module's default export in a process of its own. There it cannot read the runner's tokens from the
 * environment, write into the report on standard output, end the run, or outlast a deadline.
 */
export function hostModule(file: string, options: ChildOptions): ModuleHost {
  const url = pathToFileURL(resolve(options.folder ?? '.', file)).href;
  let current: ReturnType<typeof start> | undefined;

  const start = () => {
    const child = startChild(process.execPath, ['-e', PROGRAM, url], options, {
      stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
    });
    const said = lastWords(child);
    const waiting = new Map<number, (result: ModuleResult) => void>();
    let lastId = 0;
    const retire = (): void => {
      if (current?.child === child) current = undefined;
    };
    const answer = (id: number, result: ModuleResult): void => {
      waiting.get(id)?.(result);
      waiting.delete(id);
      if (current?.child !== child && waiting.size === 0) stopChild(child);
    };
    const ended = (error: string): void => {
      retire();
      for (const id of waiting.keys()) answer(id, { error });
    };
    child.on('message', (message: ModuleResult & { id: number }) => answer(message?.id, message));
    child.on('error', ({ message }) => ended(message));
    child.on('close', (code, signal) => ended(`its process ended with ${signal ?? `code ${code}`}${said()}`));
    // The deadline of a call keeps this process alive, and an idle module does not.
    for (const handle of [child, child.channel, child.stderr as Socket | null]) handle?.unref();

    const ask = (input: unknown, signal: AbortSignal): Promise<ModuleResult> =>
      new Promise((settle) => {
        const id = ++lastId;
        waiting.set(id, settle);
        // It may be stuck for good, so later calls get a fresh process, while those under way may still finish.
        signal.addEventListener('abort', () => {
          retire();
          answer(id, { error: 'it was stopped' });
        });
        child.send({ id, input });
      });
    return { child, ask };
  };

  const call: ModuleHost['call'] = (input, signal) => {
    current ??= start();
    return current.ask(input, signal);
  };
  return {
    call,
    load: (signal) => call(undefined, signal).then((result) => ('error' in result ? result.error : undefined)),
    close: () => current && stopChild(current.child),
  };
}
