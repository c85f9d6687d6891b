import {
  type Completion,
  DEFAULT_MAX_TOKENS,
  isApplication,
  loadSpendEstimator,
  type ModelConfig,
  mockCompletion,
  modelNameOf,
  mostCostOf,
  type PriceSource,
  type ProviderReply,
  type ProviderRequest,
  priceOfModel,
  redactor,
} from '@llm-gate/core/models';
import { layoutOf, modelKeys } from '../calls/cache.ts';
import type { Callee, CallResult } from '../calls/call.ts';
import { openPath } from '../calls/path.ts';
import { type Backend, limitsOf } from './backend.ts';
import { applicationBiller, biller } from './bills.ts';
import { boundedReply } from './bounded-reply.ts';
import { type ConnectOptions, makeReady } from './options.ts';
import { priceAfterSwap, swapped } from './swaps.ts';

export interface Connection<Request = ProviderRequest> {
  call(request: Request): Promise<ProviderReply>;
  /** Where the model's price came from. Absent when it is unknown. */
  price?: PriceSource;
  /** Ends connections and child processes. Idle ones do not keep the process alive. */
  close(): Promise<void>;
}

/** Makes a model ready to be called. Throws a GateError, before any call, if it is invalid or its key is missing. */
export async function connect(written: ModelConfig, options: ConnectOptions): Promise<Connection> {
  const asked = isApplication(written) ? written : swapped(written, options.swaps);
  const { config, redact } = makeReady(asked, options.env, 'chat', options.secrets);
  if (isApplication(config)) return connectApplication(config, await openBackend(config, options), options, redact);
  const { budget, catalog, env } = options;
  const price = await priceAfterSwap(written, config, catalog);
  const isMock = config.provider === 'mock';
  const mock = budget && isMock && (await loadSpendEstimator(config, catalog));
  // An answer of any length could pass any budget.
  const capped = Boolean(budget && !isMock && price?.output !== 0 && config.max_tokens === undefined);
  const backend = await openBackend(capped ? { ...config, max_tokens: DEFAULT_MAX_TOKENS } : config, options);
  const { wireOf } = backend;
  const keyOf = modelKeys(written, config, env);
  return connectionOf(backend, options, {
    config,
    price,
    redact,
    entryOf({ messages, caseId, vars, repeat = 0, replySchema, fresh }) {
      if (fresh) return undefined;
      const key = keyOf({ messages, caseId, repeat, replySchema, vars: isMock ? vars : undefined });
      return { key, layout: layoutOf(config, replySchema) };
    },
    wireOf,
    writtenWireOf: wireOf && ((request) => wireOf(request, config)),
    onCall: () => options.swaps?.noteCall(modelNameOf(written)),
    withWire: (request, wire) => ({ ...request, wire, fresh: true }),
    keeps: ({ finish }) => !(capped && finish === 'truncated'),
    mostUsd: (request) => (mock ? mock.estimate(request).cost_usd : price && mostCostOf(config, price, request)),
    bill: biller(config, async () => price),
  });
}

/** Puts the user's own code or service on the path of a call. `config` gives its name and any prices. */
export async function connectApplication<Request extends ProviderRequest>(
  config: ModelConfig,
  backend: Backend<Request>,
  options: ConnectOptions,
  redact = redactor(options.env, ...(options.secrets ?? [])),
): Promise<Connection<Request>> {
  const price = await priceOfModel(config, options.catalog, Date.now());
  const bill = applicationBiller(config, price, options);
  // Its answer depends on code, files and memory that no key could cover, so it is never cached.
  const unknown = (): undefined => undefined;
  const callee = { config, price, redact, entryOf: unknown, mostUsd: unknown, bill };
  const shared = { budget: options.budget, limiter: options.limiter };
  if (!backend.isObserved) {
    options.swaps?.passOver(config.id);
    return connectionOf(backend, shared, callee);
  }
  const { complete, onceSeen } = await (await import('./observe/observer.ts')).observe(
    config,
    backend,
    options,
    redact,
  );
  return connectionOf({ ...backend, complete }, shared, { ...callee, onceMetered: onceSeen, isTimedApart: true });
}

async function connectionOf<Request extends ProviderRequest>(
  { complete, close }: Backend<Request>,
  shared: Pick<ConnectOptions, 'cache' | 'budget' | 'limiter' | 'isOverhead'>,
  callee: Omit<Callee<Request>, 'complete'>,
): Promise<Connection<Request>> {
  const limits = limitsOf(callee.config);
  const bounded = async (request: Request): Promise<Completion> => boundedReply(await complete(request), limits);
  const turns = shared.limiter.turnsOf(callee.config, shared.isOverhead);
  const inTurn: Callee<Request>['inTurn'] = turns && ((send, { signal }) => turns(send, signal));
  const call = await openPath({ ...callee, complete: bounded, inTurn }, shared);
  return { call: (request) => call(request).then(replyOf), price: callee.price?.source, close: async () => close?.() };
}

/** undici is slow to load, so each backend is imported only when a model needs it. */
async function openBackend(config: ModelConfig, options: ConnectOptions): Promise<Backend> {
  if (config.otlp) {
    const open = (env: ConnectOptions['env']): Promise<Backend> =>
      openBackend({ ...config, otlp: false }, { ...options, env });
    return (await import('./spans/backend.ts')).withSpans(config, options.env, open);
  }
  switch (config.provider) {
    case 'mock':
      return { complete: async (request) => mockCompletion(config, request) };
    case 'command':
      return (await import('./code/command.ts')).commandBackend(config, options);
    case 'module':
    case 'python':
      return (await import('./code/module.ts')).moduleBackend(config, options);
    case 'http':
      return (await import('./http/application.ts')).applicationBackend(config, options.env);
    default:
      return (await import('./http/chat.ts')).chatBackend(config, options.env);
  }
}

function replyOf({ completion, usage, cost_usd, cost_estimated, ...result }: CallResult): ProviderReply {
  const { failure, finish, retries, load } = completion;
  // A failed call has spent tokens, but its time and its text are not those of an answer.
  const answer = failure ? undefined : completion;
  return {
    observation: {
      labels: {},
      status: failure ? 'error' : 'success',
      error_type: failure?.type,
      latency_ms: answer?.latency_ms,
      ttft_ms: answer?.ttft_ms,
      input_tokens: usage?.input_tokens,
      output_tokens: usage?.output_tokens,
      cached_tokens: usage?.cached_tokens,
      cache_write_tokens: usage?.cache_write_tokens,
      cost_usd,
      cost_estimated,
      response: answer?.text,
      contexts: answer?.contexts,
    },
    finish: failure?.type === 'refused' ? 'refused' : answer || finish === 'truncated' ? finish : undefined,
    toolCalls: answer?.toolCalls,
    turn: answer?.turn,
    paused: answer?.paused,
    raw: answer?.raw,
    unseen: completion.unseen,
    error: failure?.message,
    ...result,
    servedBy: completion.model,
    retries,
    load,
    startsOver: completion.startsOver,
  };
}
