import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { Source } from '@llm-gate/core/base';
import { GateError, getOrCreate, messageOf } from '@llm-gate/core/base';
import type { Environment, Redact } from '@llm-gate/core/models';
import { redactor } from '@llm-gate/core/models';
import type { ChildOptions } from '../../code/child.ts';
import type { HostPool } from '../../code/host-pool.ts';
import { FUNCTION_TIMEOUT_MS, inTime, poolHosts } from '../../code/host-pool.ts';
import type { WorkerRequest } from '../../code/protocol.ts';
import type { Script } from './script.ts';
import { nameOfScript } from './script.ts';
import { secretsIn } from './secrets.ts';
import type * as worker from './worker/main.ts';
import type { ScriptJob } from './worker/scripts.ts';

/** The bundle puts this module beside the worker or one folder up. */
const WORKER_PLACES = ['./promptfoo-worker.js', './chunks/promptfoo-worker.js'];

type Worker = typeof worker;

export interface Returned {
  value: unknown;
  ms: number;
}

export interface ScriptOptions extends Omit<ScriptJob, 'script' | 'args'> {
  /** In place of the usual deadline. */
  signal?: AbortSignal;
  python?: string;
  /** Every call goes to the same Python process. JavaScript always has one. */
  keepsState?: boolean;
}

/** The code threw, or else its process was `lost`: it crashed or was stopped. */
export class ScriptError extends Error {
  readonly lost: boolean;

  constructor(message: string, lost = false) {
    super(message);
    this.lost = lost;
  }
}

/** The environment, secrets and child processes of one config. A process starts when it is first needed. */
export class Runtime implements ChildOptions {
  readonly folder: string;
  env: Environment;
  /** The deadline of each call, if the config sets one. */
  timeoutMs?: number;
  secrets: string[] = [];
  redact: Redact;
  private readonly pools = new Map<string, HostPool>();

  constructor(folder: string, env: Environment) {
    this.folder = folder;
    this.env = env;
    this.redact = redactor(env);
  }

  /** Keeps the secrets in these settings out of every output. */
  hide(settings: unknown): void {
    const added = secretsIn(settings).filter((secret) => !this.secrets.includes(secret));
    if (added.length === 0) return;
    this.secrets = [...this.secrets, ...added];
    this.redact = redactor(this.env, ...this.secrets);
  }

  /** Templates, patterns and schemas have a process apart from the user's code, which may be busy or crash. */
  async work<Name extends 'render' | 'match' | 'misfits'>(
    name: Name,
    input: Parameters<Worker[Name]>[0],
  ): Promise<Awaited<ReturnType<Worker[Name]>>> {
    const { value } = await this.ask(this.javascript('own'), { action: 'call', name, input }, { keepsState: true });
    return value as Awaited<ReturnType<Worker[Name]>>;
  }

  run(script: Script, args: unknown[], options: ScriptOptions = {}): Promise<Returned> {
    const { edits, hasProvider, isConfig } = options;
    if (script.language === 'javascript')
      return this.inJavaScript('run', { script, args, edits, hasProvider, isConfig }, options);
    const { name = '', source } = script;
    return this.ask(this.python(script, options), { action: 'apply', name, input: args, source }, options);
  }

  inJavaScript<Name extends 'run' | 'check' | 'provide'>(
    name: Name,
    input: Parameters<Worker[Name]>[0],
    { signal }: ScriptOptions = {},
  ): Promise<Returned> {
    return this.ask(this.javascript('user'), { action: 'call', name, input }, { signal, keepsState: true });
  }

  /** Throws unless the script's file loads and has the function. */
  async load(script: Script, source?: Source, options: ScriptOptions = {}): Promise<void> {
    if (script.file === undefined) return;
    const loading =
      script.language === 'javascript'
        ? this.inJavaScript('check', { script })
        : this.ask(this.python(script, options), { action: 'load', name: script.name }, options);
    await loading.catch((error) => {
      throw this.loadError(script, error, source);
    });
  }

  loadError(script: Script, error: unknown, source?: Source): GateError {
    return new GateError(`${nameOfScript(script)} did not load: ${this.redact(messageOf(error))}`, source);
  }

  close(): void {
    for (const pool of this.pools.values()) pool.close();
    this.pools.clear();
  }

  private javascript(purpose: string): HostPool {
    return getOrCreate(this.pools, purpose, () => {
      const place = WORKER_PLACES.map((path) => new URL(path, import.meta.url)).find((url) => existsSync(url));
      if (!place) throw new GateError('promptfoo-worker.js is missing from dist/. Install or bundle llm-gate again.');
      return poolHosts({ language: 'javascript', file: fileURLToPath(place) }, this);
    });
  }

  private python({ file = 'inline.py' }: Script, { python }: ScriptOptions): HostPool {
    const { env, folder } = this;
    const LLM_GATE_PYTHON = env.LLM_GATE_PYTHON || python || env.PROMPTFOO_PYTHON;
    return getOrCreate(this.pools, JSON.stringify([file, LLM_GATE_PYTHON]), () =>
      poolHosts({ language: 'python', file }, { folder, env: { ...env, LLM_GATE_PYTHON } }),
    );
  }

  private async ask(pool: HostPool, request: WorkerRequest, { signal, keepsState }: ScriptOptions): Promise<Returned> {
    const host = pool.take();
    if (keepsState) pool.giveBack(host);
    const reply = await (signal
      ? host.ask(request, signal)
      : inTime(FUNCTION_TIMEOUT_MS, (deadline) => host.ask(request, deadline)));
    if (!keepsState) pool.giveBack(host);
    if ('error' in reply) throw new ScriptError(reply.error, reply.lost);
    return { value: reply.json === undefined ? undefined : JSON.parse(reply.json), ms: Number(reply.ms.toFixed(3)) };
  }
}
