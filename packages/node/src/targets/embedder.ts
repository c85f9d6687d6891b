import { loadTokenCounter } from '@llm-gate/core/measure';
import type { Embedder, ModelConfig } from '@llm-gate/core/models';
import { costOf, mockVector, type PriceSource, priceOfModel, tokenCounterOf } from '@llm-gate/core/models';
import { chargeOf, meter } from '../calls/budget.ts';
import { modelKeys, openCache } from '../calls/cache.ts';
import { whenQuiet } from '../calls/quiet.ts';
import { scrub } from '../calls/scrub.ts';
import type { Backend } from './backend.ts';
import { type ConnectOptions, makeReady } from './options.ts';

export interface EmbedderConnection {
  embed: Embedder;
  price?: PriceSource;
  close(): Promise<void>;
}

/** Like `connect`, for an embedding model. */
export async function connectEmbedder(written: ModelConfig, options: ConnectOptions): Promise<EmbedderConnection> {
  const { config, redact } = makeReady(written, options.env, 'embeddings', options.secrets);
  const price = await priceOfModel(config, options.catalog, Date.now());
  const withinBudget = meter(config, price, options.budget);
  const cache = options.cache === undefined ? undefined : await openCache(options.cache);
  const keyOf = modelKeys(written, config, options.env);
  const backend: Backend<string[]> =
    config.provider === 'mock'
      ? { complete: async (texts) => ({ vectors: texts.map(mockVector) }) }
      : (await import('./http/embeddings.ts')).embeddingsBackend(config, options.env);

  let counter: ReturnType<typeof loadTokenCounter> | undefined;
  const estimateTokens = async (texts: string[]): Promise<number> => {
    counter ??= whenQuiet(() => loadTokenCounter(tokenCounterOf(config)));
    const count = await counter;
    return texts.reduce((sum, text) => sum + count.text(text), 0);
  };

  const embed: Embedder = async (texts) => {
    if (texts.length === 0) return { vectors: [], cost_usd: 0 };
    const key = cache && keyOf({ texts });
    const stored = key ? await cache?.get(key) : undefined;
    if (stored?.vectors) return { vectors: stored.vectors, cost_usd: 0 };

    const { completion, charge } = await withinBudget(
      () => price && costOf(price, { input_tokens: Buffer.byteLength(texts.join(' ')), output_tokens: 0 }),
      async () => {
        const completion = scrub(await backend.complete(texts), redact);
        if (completion.failure) return { completion, charge: chargeOf(completion, undefined, price) };
        if (key) await cache?.put(key, completion);
        const input_tokens = completion.usage?.input_tokens || (price && (await estimateTokens(texts)));
        return { completion, charge: chargeOf(completion, { input_tokens, output_tokens: 0 }, price) };
      },
    );
    const { failure, vectors = [] } = completion;
    return failure ? { error: failure.message } : { vectors, cost_usd: charge.cost_usd };
  };
  return { embed, price: price?.source, close: async () => backend.close?.() };
}
