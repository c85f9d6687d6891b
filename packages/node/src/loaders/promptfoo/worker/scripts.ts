// Calls the user's JavaScript and TypeScript in the ways that promptfoo does.

import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Script } from '../script.ts';
import { listConfig, sourceDigestIn } from './config.ts';

type Callable = (...args: unknown[]) => unknown;
type Members = Record<string, unknown>;

/** How a script is called. */
export interface Manner {
  /** Gives this argument back if the function returns nothing, since it may have edited it. */
  edits?: number;
  /** The second argument has a `provider`, whose `id` must be a method. */
  hasProvider?: boolean;
  /** The result is a part of the config, in which a function would be lost on its way back. */
  isConfig?: boolean;
}

export interface ProviderCall {
  prompt: string;
  context: object;
}

interface Instance {
  callApi: Callable;
}

const ignore = (): void => {};
const LOGGER = { debug: ignore, info: ignore, warn: ignore, error: ignore };
/** Inline code has no `require`, and reaches modules through `process.mainModule`. */
const PROCESS = Object.create(process, { mainModule: { value: { require: createRequire(resolve('inline.js')) } } });

/** An export that is no function, such as a list of tests or a schema, is its own result. */
export async function openScript(script: Script): Promise<(args: unknown[], manner: Manner) => Promise<unknown>> {
  const found = script.source === undefined ? await exportOf(script) : compile(script);
  return async (args, { edits, hasProvider, isConfig }) => {
    if (hasProvider) {
      const context = args[1] as { provider?: Members };
      const id = context.provider?.id;
      context.provider &&= { ...context.provider, id: () => id };
    }
    const given = script.source === undefined ? args : [...args, PROCESS];
    const result = typeof found === 'function' ? await found(...given) : found;
    if (isConfig) JSON.stringify(result, refuseFunction);
    return edits === undefined ? result : (result ?? args[edits]);
  };
}

function refuseFunction(key: string, value: unknown): unknown {
  if (typeof value !== 'function') return value;
  throw new Error(`a function as "${key}" is not supported. Export it, and name it as file://path:name`);
}

/** One instance answers every call, so it may keep state. */
export async function openProvider(script: Script, options: object): Promise<(call: ProviderCall) => Promise<unknown>> {
  const instance = await instanceOf(script, options);
  return async ({ prompt, context }) => instance.callApi(prompt, { ...context, logger: LOGGER }, {});
}

async function instanceOf(script: Script, options: object): Promise<Instance> {
  const found = await exportOf(script);
  // A config holds its providers ready made, as objects or as functions.
  if (sourceDigestIn(script.name))
    return typeof found === 'function' ? { callApi: found as Callable } : (found as Instance);
  const Provider = found as new (options: object) => Instance;
  if (typeof Provider?.prototype?.constructor !== 'function') throw new Error('its export is not a class');
  const instance = new Provider(options);
  if (typeof instance.callApi !== 'function') throw new Error('its class has no method callApi');
  return instance;
}

async function exportOf({ file = '', name }: Script): Promise<unknown> {
  if (name && sourceDigestIn(name)) {
    const found = (await listConfig(file)).code.get(name);
    if (!found) throw new Error('it builds other tests each time that it is run. Remove what is random from them');
    return found;
  }
  const module: Members = await import(pathToFileURL(file).href);
  const main = module.default as Members | undefined;
  const found = name === undefined ? (main?.default ?? main) : (module[name] ?? main?.[name]);
  if (found === undefined) throw new Error(name === undefined ? 'it has no default export' : `it exports no ${name}`);
  return found;
}

function compile({ source = '', parameters = [], form }: Script): Callable {
  const define = (body: string): Callable => new Function(...parameters, 'process', body) as Callable;
  const code = source.trim();
  if (form === 'expression') {
    const isFunction = /^(async\s*)?((\([^()]*\)|\w+)\s*=>|function\b)/.test(code);
    if (!isFunction && /\breturn\b/.test(code) && !compiles(`return (${code}\n)`)) return define(code);
    return define(`return (${code.replace(/;$/, '')}\n)${isFunction ? `(${parameters})` : ''}`);
  }
  return define(source.includes('\n') ? source : withReturn(code));
}

/** One line is an expression, which declarations may lead up to. */
function withReturn(line: string): string {
  const code = line.replace(/;+$/, '');
  if (!/^(const|let|var)\s/.test(code)) return `return ${code}`;
  // A semicolon inside a string or a block leaves a beginning that does not compile.
  const end = [...code.matchAll(/;/g)].findLast(({ index }) => compiles(code.slice(0, index + 1)))?.index;
  return end === undefined ? code : `${code.slice(0, end + 1)} return ${code.slice(end + 1)}`;
}

function compiles(body: string): boolean {
  try {
    return Boolean(new Function(body));
  } catch {
    return false;
  }
}
