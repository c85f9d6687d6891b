import { type ChildProcess, type SpawnOptions, spawn } from 'node:child_process';
import { childEnvironment, type Environment } from '@llm-gate/core/models';

export interface ChildOptions {
  /** Holds the keys and the proxy settings. A child gets it without the CI runner's tokens. */
  env: Environment;
  /** Where commands run and modules are found: the folder of the file that names them. */
  folder?: string;
}

const HAS_GROUPS = process.platform !== 'win32';
const ENDINGS = ['exit', 'SIGINT', 'SIGTERM'] as const;
const KEPT_CHARACTERS = 64 * 1024;

const running = new Set<ChildProcess>();

/** Starts a user's code without the runner's tokens, in a process group so that its own children end with it. */
export function startChild(
  program: string,
  args: string[],
  { env, folder }: ChildOptions,
  how: SpawnOptions,
): ChildProcess {
  const child = spawn(program, args, { ...how, cwd: folder, env: childEnvironment(env), detached: HAS_GROUPS });
  if (running.size === 0) for (const ending of ENDINGS) process.on(ending, stopAll);
  running.add(child);
  child.once('close', () => forget(child));
  return child;
}

export function stopChild(child: ChildProcess): void {
  if (!running.has(child) || child.pid === undefined) return;
  forget(child);
  try {
    process.kill(HAS_GROUPS ? -child.pid : child.pid, 'SIGKILL');
  } catch {
    // It has ended by itself.
  }
}

/** Gives the last lines of the child's standard error, which is where a crash explains itself. */
export function lastWords(child: ChildProcess): () => string {
  let text = '';
  child.stderr?.setEncoding('utf8').on('data', (more: string) => {
    text = (text + more).slice(-KEPT_CHARACTERS);
  });
  return () => {
    const lines = text.split('\n').filter((line) => !/^\s*(at |Node\.js v|$)/.test(line));
    return lines.length === 0 ? '' : `: ${lines.slice(-3).join('\n')}`;
  };
}

function forget(child: ChildProcess): void {
  running.delete(child);
  if (running.size === 0) for (const ending of ENDINGS) process.off(ending, stopAll);
}

/** Ctrl-C does not reach another group. A signal that nothing else listens for is raised again, to take its course. */
function stopAll(cause: number | NodeJS.Signals): void {
  for (const child of running) stopChild(child);
  if (typeof cause === 'string' && process.listenerCount(cause) === 0) process.kill(process.pid, cause);
}
