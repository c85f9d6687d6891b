import type { Fields } from '@llm-gate/core/base';
import { amountOf, GateError } from '@llm-gate/core/base';
import type { Environment, ModelConfig, ProviderReply, ProviderRequest } from '@llm-gate/core/models';
import { missingKey } from '@llm-gate/core/models';
import type { Backend } from '../../../targets/backend.ts';
import { limitsOf } from '../../../targets/backend.ts';
import type { Connection } from '../../../targets/connect.ts';
import { connect } from '../../../targets/connect.ts';
import type { ConnectOptions } from '../../../targets/options.ts';
import type { Runtime } from '../runtime.ts';
import { messagesOfPrompt, outputOfReply } from './chat.ts';
import type { Answerer } from './code.ts';
import { echo, execAnswerer, scriptAnswerer } from './code.ts';
import type { ProviderEntry, Question, Route, VendorRoute } from './provider.ts';
import { vendorModel } from './vendors.ts';

// Every provider goes through the native connection, and so through its cache, budget, prices and redaction.

/** As long as promptfoo waits. */
const TIMEOUT_MS = 300_000;

export interface Caller extends Omit<Connection, 'call'> {
  /** The `data` of a reply is its ProviderResponse. */
  call(question: Question, request: Omit<ProviderRequest, 'messages'>): Promise<ProviderReply>;
}

/** The native model that stands for a provider. `settings` are those of a test or a prompt. */
export function modelOfTarget(
  runtime: Runtime,
  target: ProviderEntry,
  settings: Fields = {},
): { model: ModelConfig; env: Environment } {
  const { route, name: id, config } = target;
  const timeout_ms =
    runtime.timeoutMs ?? (route.kind === 'script' ? amountOf(config.timeout) : undefined) ?? TIMEOUT_MS;
  const own = (model: Omit<ModelConfig, 'id'>): ReturnType<typeof modelOfTarget> => ({
    model: { id, timeout_ms, ...model },
    env: runtime.env,
  });
  switch (route.kind) {
    case 'vendor': {
      const { model, env } = vendorModel(target, route, { ...config, ...settings }, runtime.env);
      return { model: { ...model, timeout_ms }, env };
    }
    case 'echo':
      return own({ provider: 'module', module: 'echo', token_counter: 'char_4' });
    case 'exec':
      return own({ provider: 'command', command: route.command });
    case 'script':
      return own({ provider: route.script.language === 'python' ? 'python' : 'module', module: route.script.file });
    case 'http':
      // The address is a template, so each call has its own.
      return own({ provider: 'http', url: 'http://localhost', max_retries: amountOf(config.maxRetries) });
  }
}

/** Throws, before any call, if its key or a variable is not set, or its code does not load. */
export async function openCaller(
  runtime: Runtime,
  target: ProviderEntry,
  settings: Fields,
  access: ConnectOptions,
): Promise<Caller> {
  const { route, unset, source } = target;
  const { model, env } = modelOfTarget(runtime, target, settings);
  const options = { ...access, env, folder: runtime.folder, secrets: runtime.secrets };
  if (unset[0] && (route.kind === 'http' || (route.kind === 'vendor' && !missingKey(model, env)))) {
    throw new GateError(`this provider uses ${unset[0]}, but that variable is not set. Set it.`, source);
  }
  if (route.kind === 'vendor') {
    const { call, ...connection } = await connect(model, options);
    const config = { ...target.config, ...settings };
    return {
      ...connection,
      async call({ prompt }, request) {
        const reply = await call({ ...request, messages: messagesOfPrompt(prompt) });
        const { input_tokens = 0, output_tokens = 0, cost_usd: cost } = reply.observation;
        const tokenUsage = { prompt: input_tokens, completion: output_tokens, total: input_tokens + output_tokens };
        return { ...reply, data: { output: outputOfReply(reply, route, config), cost, tokenUsage } };
      },
    };
  }

  const answerer = await openAnswerer(runtime, target, route, model);
  const calls = new WeakMap<ProviderRequest, { question: Question; response?: unknown }>();
  const backend: Backend = {
    async complete(request) {
      const call = calls.get(request);
      if (!call) throw new Error('A request came without its question.');
      const completion = await answerer.answer(call.question, request.signal);
      call.response = completion.data;
      return completion;
    },
    close: answerer.close,
  };
  const { call, ...connection } = await connect(model, { ...options, backend });
  return {
    ...connection,
    async call(question, given) {
      const request: ProviderRequest = {
        ...given,
        messages: [{ role: 'user', content: question.prompt }],
        vars: question.context,
      };
      calls.set(request, { question });
      const reply = await call(request);
      // An assertion must see a secret that has leaked, so it gets the response as it came.
      return { ...reply, data: calls.get(request)?.response ?? reply.data };
    },
  };
}

async function openAnswerer(
  runtime: Runtime,
  target: ProviderEntry,
  route: Exclude<Route, VendorRoute>,
  model: ModelConfig,
): Promise<Answerer> {
  switch (route.kind) {
    case 'echo':
      return echo;
    case 'exec':
      return execAnswerer(runtime, target, route.command, limitsOf(model));
    case 'script':
      return scriptAnswerer(runtime, target, route.script, limitsOf(model));
    case 'http':
      for (const script of [route.transformRequest, route.transformResponse, route.validateStatus])
        if (script) await runtime.load(script, target.source);
      return (await import('./http.ts')).httpAnswerer(runtime, route, model);
  }
}
