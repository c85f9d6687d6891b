import { type ChildProcess, execFile, type SpawnOptions, spawn } from 'node:child_process';
import type { Socket } from 'node:net';
import { childEnvironment, type Environment } from '@llm-gate/core/models';
import spawnAnywhere from 'cross-spawn';
import { IS_WINDOWS } from '../system/platform.ts';

export interface ChildOptions {
  /** Holds the keys and the proxy settings. A child gets it without the CI runner's tokens. */
  env: Environment;
  /** Where commands run and modules are found: the folder of the file that names them. */
  folder?: string;
}

/** Windows has none, and needs no reaper: there Node's own children end with it. */
const HAS_GROUPS = !IS_WINDOWS;
const KEPT_CHARACTERS = 64 * 1024;
/** How long a child's own children may hold its pipes once it has exited. */
const LINGER_MS = { afterSuccess: 1000, afterFailure: 100 };
/**
 * Each line of its input lists the groups that are running. The input ends with this process, however that ends, and
 * nothing inside a worker could act on that while its code is stuck. The pause lets the other workers flush.
 */
const REAPER = 'while read -r line; do left=$line; done; [ -z "$left" ] || { sleep 0.5; kill -s KILL -- $left; }';

const running = new Set<ChildProcess>();
let reaper: ChildProcess | undefined;

/** Starts a user's code without the runner's tokens, in a process group so that its own children end with it. `how.env` is added as it is. */
export function startChild(
  program: string,
  args: string[],
  { env, folder }: ChildOptions,
  how: SpawnOptions,
): ChildProcess {
  if (HAS_GROUPS) reaper ??= startReaper();
  // Node alone cannot start a `.cmd` shim, such as `npx`.
  const child = spawnAnywhere(program, args, {
    ...how,
    cwd: folder,
    env: { ...childEnvironment(env), ...how.env },
    detached: HAS_GROUPS,
    windowsHide: true,
  });
  if (child.pid !== undefined) running.add(child);
  tellReaper();
  return child;
}

export function killChild(child: ChildProcess): void {
  if (!running.delete(child) || child.pid === undefined) return;
  if (HAS_GROUPS) killGroup(child.pid);
  else killTree(child);
}

function killGroup(pid: number): void {
  try {
    process.kill(-pid, 'SIGKILL');
  } catch {
    // It has ended by itself.
  }
  tellReaper();
}

/** Windows finds a tree only through its living root, and soon gives a dead one's id to another process. */
function killTree(child: ChildProcess): void {
  if (child.exitCode !== null || child.signalCode !== null) return;
  // If that fails, the child itself must still end.
  execFile('taskkill', ['/pid', String(child.pid), '/T', '/F'], { windowsHide: true }, () => child.kill('SIGKILL'));
}

/** Says how the child ended, as `code 3` or `SIGKILL`, once its output is read. What it left running is ended too. */
export function endOf(child: ChildProcess): Promise<string> {
  return new Promise<string>((resolve, reject) => {
    child.on('error', reject).on('exit', (code, signal) => {
      const end = (): void => {
        clearTimeout(timer);
        resolve(signal ?? `code ${code}`);
      };
      // Output that has arrived is read between a timer and an immediate.
      const timer = setTimeout(() => setImmediate(end), LINGER_MS[code === 0 ? 'afterSuccess' : 'afterFailure']);
      child.on('close', end);
    });
  }).finally(() => {
    killChild(child);
    for (const pipe of child.stdio ?? []) pipe?.destroy();
  });
}

/** Gives the last lines of the child's standard error, which is where a crash explains itself. */
export function lastWords(child: ChildProcess, count = 3, stream = child.stderr): () => string {
  let text = '';
  stream?.setEncoding('utf8').on('data', (more: string) => {
    text = (text + more).slice(-KEPT_CHARACTERS);
  });
  return () => {
    const lines = text.split('\n').filter((line) => !/^\s*(at |Node\.js v|$)/.test(line));
    return lines.length === 0 ? '' : `: ${lines.slice(-count).join('\n')}`;
  };
}

/** Lets this process end while the child runs. */
export function unrefChild(child: ChildProcess): void {
  for (const handle of [child, child.channel, ...(child.stdio as unknown as (Socket | null)[])]) handle?.unref();
}

function startReaper(): ChildProcess {
  const child = spawn('/bin/sh', ['-c', REAPER], { stdio: ['pipe', 'ignore', 'ignore'], env: {}, detached: true });
  // An image may have no shell. A worker that is not stuck still ends with its input.
  for (const emitter of [child, child.stdin]) emitter.on('error', () => {});
  unrefChild(child);
  return child;
}

function tellReaper(): void {
  reaper?.stdin?.write(`${[...running].map(({ pid }) => `-${pid}`).join(' ')}\n`);
}
