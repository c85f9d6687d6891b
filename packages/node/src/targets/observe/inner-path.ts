// Puts the calls that an application makes on the path that the run's own calls take.

import { GateError } from '@llm-gate/core/base';
import {
  type Completion,
  costOf,
  type ModelConfig,
  outputTokensOf,
  type Price,
  type Redact,
} from '@llm-gate/core/models';
import {
  isEmbedding,
  modelOf,
  outputLimitOf,
  promptTextOf,
  type WireRequest,
  withModel,
} from '@llm-gate/core/observed';
import { chargeOf } from '../../calls/budget.ts';
import { cacheKeys } from '../../calls/cache.ts';
import type { Bill, CallResult } from '../../calls/call.ts';
import { openPath } from '../../calls/path.ts';
import { lazyCounter } from '../../calls/quiet.ts';
import { KeyNeeded } from '../../calls/stand-ins.ts';
import { namedPrices } from '../bills.ts';
import type { ConnectOptions } from '../options.ts';

export interface InnerRequest {
  wire: WireRequest;
  /** Its signature covers the body and the address. */
  isSigned?: boolean;
  /** The variable whose stand-in it has for a key. */
  lacks?: string;
  /** Tells it from the same request in another attempt, or earlier in this one. Absent if no cache may answer it. */
  occasion?: unknown;
  /** Lets the application send it, and gives what came of that. */
  send(wire: WireRequest): Promise<Completion>;
}

export type InnerPath = (request: InnerRequest) => Promise<CallResult>;

export async function openInnerPath(config: ModelConfig, options: ConnectOptions, redact: Redact): Promise<InnerPath> {
  const priceOf = namedPrices(config, options);
  const keyOf = cacheKeys(config, []);
  const counter = lazyCounter(config);

  const usageOf = async (completion: Completion, wire: WireRequest): Promise<Bill> => {
    const { usage, failure, unseen, body } = completion;
    const isEmbedded = isEmbedding(wire);
    if (usage?.input_tokens && (usage.output_tokens || isEmbedded))
      return { usage: { ...usage, output_tokens: usage.output_tokens ?? 0 } };
    if (unseen !== undefined || (failure && !body)) return { usage };
    // A stream has no usage unless the application asks for it.
    const count = await counter();
    const input_tokens = usage?.input_tokens || count.text(promptTextOf(wire));
    const output_tokens = usage?.output_tokens || outputTokensOf(count, completion);
    return { usage: { ...usage, input_tokens, output_tokens }, tokensEstimated: true };
  };

  const call = await openPath<InnerRequest & { price?: Price }>(
    {
      config,
      price: undefined,
      redact,
      isTimedApart: true,
      inTurn: (send, { wire }) => options.limiter.laneAt(wire.address).count(send),
      wireOf: ({ wire }) => wire,
      withWire: (request, wire) => (request.isSigned ? undefined : { ...request, wire, occasion: undefined }),
      complete: async ({ wire, lacks, send }) => {
        if (lacks) throw new KeyNeeded(config.id, lacks);
        const completion = await send(wire);
        return { ...completion, model: completion.model || modelOf(wire) };
      },
      entryOf: ({ wire, occasion }) => (occasion === undefined ? undefined : { key: keyOf([wire, occasion]) }),
      keeps: ({ body, unseen }) => body !== undefined && unseen === undefined,
      mostUsd({ wire, price }) {
        const output_tokens = isEmbedding(wire) ? 0 : outputLimitOf(wire);
        if (!price || output_tokens === undefined) return undefined;
        return costOf(price, { input_tokens: Buffer.byteLength(promptTextOf(wire)), output_tokens });
      },
      async bill(completion, { wire, price: asked }) {
        const { usage, tokensEstimated } = await usageOf(completion, wire);
        const { model = '', cost_usd } = completion;
        // Only the reply names the model behind a deployment or an alias.
        const price = (await priceOf(model, wire.address)) ?? asked;
        if (usage && cost_usd === undefined) options.onNamedModel?.(model, price?.source);
        return { usage, tokensEstimated, ...chargeOf(completion, usage, price) };
      },
    },
    { ...options, cache: options.cachesInside ? options.cache : undefined },
  );
  return async (request) => {
    const asked = modelOf(request.wire) ?? '';
    options.swaps?.noteCall(asked);
    const other = options.swaps?.of(asked);
    if (other !== undefined && request.isSigned)
      throw new GateError(
        `${asked} cannot be swapped inside "${config.id}", which signs its requests. Sign in with a Bedrock API key, or change the model in the code.`,
      );
    const wire = other === undefined ? request.wire : withModel(request.wire, other);
    return call({ ...request, wire, price: await priceOf(other ?? asked, wire.address) });
  };
}
