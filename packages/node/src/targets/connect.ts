import { getOrCreate } from '@llm-gate/core/base';
import { loadTokenCounter, type TokenCounter, type Usage } from '@llm-gate/core/measure';
import type { ModelConfig, Provider, ProviderReply, ProviderRequest } from '@llm-gate/core/models';
import {
  type Completion,
  DEFAULT_MAX_TOKENS,
  inputTokensOf,
  isApplication,
  loadSpendEstimator,
  mockCompletion,
  mostCostOf,
  outputTokensOf,
  PROVIDERS,
  type Price,
  type PriceSource,
  priceOfModel,
  priceOfNamedModel,
  tokenCounterOf,
} from '@llm-gate/core/models';
import { layoutOf, modelKeys, openCache } from '../calls/cache.ts';
import { type Charge, chargeOf, meter } from '../calls/metered.ts';
import { scrub } from '../calls/scrub.ts';
import { type Backend, limitsOf } from './backend.ts';
import { boundedReply } from './bounded-reply.ts';
import { taskBackend } from './code/task.ts';
import { type ConnectOptions, makeReady } from './options.ts';
import { timed, whenQuiet } from './quiet.ts';

export interface Connection {
  call: Provider;
  /** Where the model's price came from. Absent when it is unknown. */
  price?: PriceSource;
  /** Ends connections and child processes. Idle ones do not keep the process alive. */
  close(): Promise<void>;
}

interface Priced {
  completion: Completion;
  usage?: Usage;
  tokensEstimated?: boolean;
  charge: Charge;
}

/** Makes a model ready to be called. Throws a GateError, before any call, if it is invalid or its key is missing. */
export async function connect(written: ModelConfig, options: ConnectOptions): Promise<Connection> {
  const { config, redact } = makeReady(written, options.env, 'chat', options.secrets);
  const price = await priceOfModel(config, options.catalog, Date.now());
  const withinBudget = meter(config, price, options.budget);
  // An application's answer depends on code, files and memory that no key could cover.
  const cache = options.cache === undefined || isApplication(config) ? undefined : await openCache(options.cache);
  const keyOf = cache && modelKeys(written, config, options.env);

  // An answer of any length could pass any budget.
  const { api } = PROVIDERS[config.provider];
  const capped = Boolean(options.budget && api && price?.output !== 0 && config.max_tokens === undefined);
  const backend = await openBackend(capped ? { ...config, max_tokens: DEFAULT_MAX_TOKENS } : config, options);
  const mock = options.budget && config.provider === 'mock' && (await loadSpendEstimator(config, options.catalog));
  const mostUsd = (request: ProviderRequest): number | undefined =>
    mock ? mock.estimate(request).cost_usd : api && price && mostCostOf(config, price, request);

  const namedPrices = new Map<string, Promise<Price | undefined>>();
  const priceOf = async ({ model, cost_usd, failure }: Completion): Promise<Price | undefined> => {
    if (model === undefined || !isApplication(config)) return price;
    // Loading the table would delay the calls under way.
    const named = await getOrCreate(namedPrices, model, () =>
      whenQuiet(() => priceOfNamedModel(config, model, options.catalog, Date.now())),
    );
    if (cost_usd === undefined && !failure) options.onNamedModel?.(model, named?.source);
    return named;
  };

  let counter: Promise<TokenCounter> | undefined;
  const priced = async (completion: Completion, request: ProviderRequest): Promise<Priced> => {
    let { usage } = completion;
    // Some servers send zeros in place of usage, and no answered call has them.
    const tokensEstimated = !completion.failure && !(usage?.input_tokens && usage.output_tokens);
    if (tokensEstimated) {
      counter ??= whenQuiet(() => loadTokenCounter(tokenCounterOf(config)));
      const count = await counter;
      usage = {
        ...usage,
        input_tokens: usage?.input_tokens || inputTokensOf(count, config, request),
        output_tokens: usage?.output_tokens || outputTokensOf(count, completion),
      };
    }
    return { completion, usage, tokensEstimated, charge: chargeOf(completion, usage, await priceOf(completion)) };
  };

  const call: Provider = async (request) => {
    const { messages, caseId, vars, repeat = 0, replySchema } = request;
    const key = request.fresh
      ? undefined
      : keyOf?.({ messages, caseId, repeat, replySchema, vars: api ? undefined : vars });
    const layout = key && layoutOf(config, replySchema);
    const stored = key && (await cache?.get(key, layout));
    const forget = cache && key ? () => cache.remove(key) : undefined;
    if (stored) return { ...replyOf(await priced(stored, request)), replayed: true, forget };

    const result = await withinBudget(
      () => mostUsd(request),
      async () => {
        const completion = scrub(boundedReply(await timed(() => backend.complete(request)), limitsOf(config)), redact);
        const cutByBudget = capped && completion.finish === 'truncated';
        if (key && !completion.failure && !cutByBudget) await cache?.put(key, completion, layout);
        return priced(completion, request);
      },
    );
    return forget ? { ...replyOf(result), forget } : replyOf(result);
  };
  return { call, price: price?.source, close: async () => backend.close?.() };
}

/** undici is slow to load, so each backend is imported only when a model needs it. */
async function openBackend(config: ModelConfig, options: ConnectOptions): Promise<Backend> {
  if (options.backend) return options.backend;
  if (options.task) return taskBackend(options.task, config);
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

function replyOf({ completion, usage, tokensEstimated, charge }: Priced): ProviderReply {
  const { failure, finish, retries } = completion;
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
      cost_usd: charge.cost_usd,
      cost_estimated: charge.cost_estimated,
      response: answer?.text,
      contexts: answer?.contexts,
    },
    finish: failure?.type === 'refused' ? 'refused' : answer || finish === 'truncated' ? finish : undefined,
    toolCalls: answer?.toolCalls,
    turn: answer?.turn,
    data: answer?.data,
    error: failure?.message,
    tokensEstimated,
    servedBy: completion.model,
    retries,
  };
}
