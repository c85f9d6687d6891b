import type { Embedder, ModelConfig } from '@llm-gate/core/models';
import { costOf, mockVector, modelNameOf, type PriceSource } from '@llm-gate/core/models';
import { chargeOf } from '../calls/budget.ts';
import { modelKeys } from '../calls/cache.ts';
import { openPath } from '../calls/path.ts';
import { lazyCounter } from '../calls/quiet.ts';
import type { EmbeddingsBackend } from './http/embeddings.ts';
import { type ConnectOptions, makeReady } from './options.ts';
import { priceAfterSwap, swapped } from './swaps.ts';

export interface EmbedderConnection {
  embed: Embedder;
  price?: PriceSource;
  close(): Promise<void>;
}

/** Like `connect`, for an embedding model. */
export async function connectEmbedder(written: ModelConfig, options: ConnectOptions): Promise<EmbedderConnection> {
  const { config, redact } = makeReady(swapped(written, options.swaps), options.env, 'embeddings', options.secrets);
  const price = await priceAfterSwap(written, config, options.catalog);
  const keyOf = modelKeys(written, config, options.env);
  const backend: EmbeddingsBackend =
    config.provider === 'mock'
      ? { complete: async (texts) => ({ vectors: texts.map(mockVector) }) }
      : await (await import('./http/embeddings.ts')).embeddingsBackend(config, options.env);
  const counter = lazyCounter(config);
  const tokensOf = async (texts: string[]): Promise<number> => {
    const count = await counter();
    return texts.reduce((sum, text) => sum + count.text(text), 0);
  };
  const turns = options.limiter.turnsOf(config, true);
  const call = await openPath<string[]>(
    {
      config,
      price,
      redact,
      complete: backend.complete,
      inTurn: turns && ((send) => turns(send)),
      wireOf: backend.wireOf,
      onCall: () => options.swaps?.noteCall(modelNameOf(written)),
      entryOf: (texts) => ({ key: keyOf({ texts }) }),
      mostUsd: (texts) =>
        price && costOf(price, { input_tokens: Buffer.byteLength(texts.join(' ')), output_tokens: 0 }),
      async bill(completion, texts) {
        if (completion.failure) return chargeOf(completion, undefined, price);
        const input_tokens = completion.usage?.input_tokens || (price && (await tokensOf(texts)));
        return chargeOf(completion, { input_tokens, output_tokens: 0 }, price);
      },
    },
    options,
  );

  const embed: Embedder = async (texts) => {
    if (texts.length === 0) return { vectors: [], cost_usd: 0 };
    const results = await Promise.all((backend.takesOneText ? texts.map((text) => [text]) : [texts]).map(call));
    const failure = results.find(({ completion }) => completion.failure)?.completion.failure;
    if (failure) return { error: failure.message };
    const costs = results.map(({ cost_usd, replayed }) => (replayed ? 0 : cost_usd));
    return {
      vectors: results.flatMap(({ completion }) => completion.vectors ?? []),
      cost_usd: costs.reduce((sum, cost) => (sum === undefined || cost === undefined ? undefined : sum + cost)),
    };
  };
  return { embed, price: price?.source, close: async () => backend.close?.() };
}
