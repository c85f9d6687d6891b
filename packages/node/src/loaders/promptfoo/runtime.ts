import { GateError, getOrCreate, messageOf, type Source } from '@llm-gate/core/base';
import { type Environment, type OtlpSettings, type Redact, redactor, secretsIn } from '@llm-gate/core/models';
import type { ChildOptions } from '../../code/child.ts';
import { type Code, ownFile } from '../../code/code.ts';
import { type CodeFunction, type FunctionOptions, isUnfinished, openCodeHost } from '../../code/host.ts';
import type { CodeResult, Fault, Watcher } from '../../code/protocol.ts';
import { roundMs } from '../../targets/backend.ts';
import { nameOfScript, type Script } from './script.ts';
import type { AgentQuery } from './worker/agent.ts';
import type * as worker from './worker/main.ts';
import type { Manner, ProviderCall } from './worker/scripts.ts';

type Worker = typeof worker;

export interface Returned {
  value: unknown;
  ms: number;
  retries?: number;
}

export interface ScriptOptions extends Manner {
  signal?: AbortSignal;
  /** In place of the usual deadline. Loading is no part of it. */
  timeoutMs?: number;
  python?: string;
  /** Every call goes to the same Python process. In JavaScript, that is the providers' process. */
  keepsState?: boolean;
  /** For a provider, whose calls to models are watched. */
  observes?: boolean;
  watcher?: Watcher;
}

/** The code threw, or else its process was `lost`: it crashed or was stopped. */
export class ScriptError extends Error {
  readonly lost: boolean;
  readonly fault: Fault['fault'];

  constructor(fault: Fault) {
    super(fault.error);
    this.lost = isUnfinished(fault);
    this.fault = fault.fault;
  }
}

/** The environment, secrets and child processes of one config. A process starts when it is first needed. */
export class Runtime implements ChildOptions {
  readonly folder: string;
  env: Environment;
  /** The deadline of each call, if the config sets one. */
  timeoutMs?: number;
  /** Set if applications' spans are received. */
  otlp?: OtlpSettings;
  secrets: string[] = [];
  redact: Redact;
  /** The names of the variables of all tests. A condition may ask for one that its own test lacks. */
  readonly declared = new Set<string>();
  /** The run takes it over. */
  readonly host = openCodeHost();
  private readonly functions = new Map<string, CodeFunction>();
  private readonly hookFiles = new Set<string | undefined>();
  private hasProviderClass = false;
  private helperFile?: string;
  private configFile?: string;

  constructor(folder: string, env: Environment) {
    this.folder = folder;
    this.env = env;
    this.redact = redactor(env);
  }

  /** Keeps the secrets in these settings out of every output. */
  hide(settings: unknown): void {
    this.conceal(secretsIn(settings));
  }

  conceal(secrets: string[]): void {
    const added = secrets.filter((secret) => !this.secrets.includes(secret));
    if (added.length === 0) return;
    this.secrets = [...this.secrets, ...added];
    this.redact = redactor(this.env, ...this.secrets);
  }

  async setVariables(variables: Environment): Promise<void> {
    if (Object.keys(variables).length === 0) return;
    // A process that has started by now would lack them.
    await this.close();
    this.env = { ...this.env, ...variables };
    this.redact = redactor(this.env, ...this.secrets);
  }

  /** Runs a config that is a module. Its functions stay in one process, since they may share its variables. */
  async importConfig(file: string): Promise<unknown> {
    this.configFile = file;
    return returned(await this.helper('application', 'importConfig').call([file])).value;
  }

  /** Without a `query`, the SDK in `file` is only loaded. */
  async askAgent(file: string, query?: AgentQuery, signal?: AbortSignal): Promise<Returned> {
    const agent = this.helper('agents', 'openAgent', [file]);
    const timeoutMs = query?.timeoutMs;
    return returned(query ? await agent.call([query], { signal, timeoutMs }) : ((await agent.load()) ?? { ms: 0 }));
  }

  /** Templates, patterns and schemas have a process apart from the user's code, which may be busy or crash. */
  async work<Name extends 'render' | 'match' | 'misfits'>(
    name: Name,
    input: Parameters<Worker[Name]>[0],
  ): Promise<Awaited<ReturnType<Worker[Name]>>> {
    const { value } = returned(await this.helper('templates', name).call([input]));
    return value as Awaited<ReturnType<Worker[Name]>>;
  }

  async run(script: Script, args: unknown[], options: ScriptOptions = {}): Promise<Returned> {
    const { edits, hasProvider, isConfig, signal, timeoutMs, watcher } = options;
    const given = script.language === 'javascript' ? [args, { edits, hasProvider, isConfig }] : args;
    return returned(await this.functionOf(script, options).call(given, { signal, timeoutMs, watcher }));
  }

  /** Without a `call`, the provider is only built. */
  async provide(
    { script, options, call }: { script: Script; options: object; call?: ProviderCall },
    { signal, timeoutMs, watcher }: ScriptOptions = {},
  ): Promise<Returned> {
    this.hasProviderClass = true;
    const provider = this.helper('application', 'openProvider', [script, options]);
    return returned(
      call ? await provider.call([call], { signal, timeoutMs, watcher }) : ((await provider.load()) ?? { ms: 0 }),
    );
  }

  /** Throws unless the script's file loads and has the function. */
  async load(script: Script, source?: Source, options: ScriptOptions = {}): Promise<void> {
    const fault = script.file === undefined ? undefined : await this.functionOf(script, options).load();
    if (fault) throw this.loadError(script, fault.error, source);
  }

  loadError(script: Script, error: unknown, source?: Source): GateError {
    return new GateError(`${nameOfScript(script)} did not load: ${this.redact(messageOf(error))}`, source);
  }

  close(): Promise<void> {
    this.functions.clear();
    return this.host.close();
  }

  private functionOf(script: Script, { python, keepsState, hasProvider, observes }: ScriptOptions): CodeFunction {
    const { language, file = 'inline.py', name, source } = script;
    if (language === 'python') {
      const LLM_GATE_PYTHON = this.env.LLM_GATE_PYTHON || python || this.env.PROMPTFOO_PYTHON;
      // Hooks in one file share their state. Only a provider says `false`, and it gets processes of its own.
      const group = keepsState === undefined ? 'scripts' : keepsState ? file : undefined;
      return this.hosted({ language, file, name, source }, { group, keepsState, observes }, LLM_GATE_PYTHON);
    }
    if (keepsState) this.hookFiles.add(script.file);
    return this.helper(this.staysWithHooks(script, hasProvider) ? 'application' : 'scripts', 'openScript', [script]);
  }

  /**
   * promptfoo runs all JavaScript in one process, so code may count on what a hook has set up. An assertion leaves that
   * process where it would add to a provider's latency, unless it is written in a hook's own file.
   */
  private staysWithHooks({ file }: Script, isAssertion = false): boolean {
    if (file !== undefined && file === this.configFile) return true;
    return this.hookFiles.has(file) || (this.hookFiles.size > 0 && !(isAssertion && this.hasProviderClass));
  }

  private helper(group: string, name: keyof Worker, setup?: unknown[]): CodeFunction {
    this.helperFile ??= ownFile('promptfoo-worker.js', './worker/main.ts', import.meta.url);
    // A hook may build the client that a provider uses later.
    const place = { group, keepsState: true, observes: group === 'application' };
    return this.hosted({ language: 'javascript', file: this.helperFile, name, setup }, place);
  }

  private hosted(
    code: Code,
    place: Pick<FunctionOptions, 'group' | 'keepsState' | 'observes'>,
    python?: string,
  ): CodeFunction {
    return getOrCreate(this.functions, JSON.stringify([code, place, python]), () => {
      const env = python ? { ...this.env, LLM_GATE_PYTHON: python } : this.env;
      return this.host.function(code, { ...place, env, folder: this.folder });
    });
  }
}

function returned(result: CodeResult): Returned {
  if ('fault' in result) throw new ScriptError(result);
  const { json, ms, retries } = result;
  return { value: json === undefined ? undefined : JSON.parse(json), ms: roundMs(ms), retries };
}
