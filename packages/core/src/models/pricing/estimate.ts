import { type Fields, fieldsOf, textOf } from '../../base/fields.ts';
import { type PriceFactors, priceFactors, tierOf } from '../../measure/usage/price-factors.ts';
import { loadTokenCounter, type TokenCounter } from '../../measure/usage/token-counters.ts';
import { filesIn, type Message, type ToolCall } from '../../trace/message.ts';
import type { ModelConfig } from '../model-config.ts';
import type { ProviderRequest } from '../provider.ts';
import type { Completion } from '../providers/completion.ts';
import { mockResponse } from '../providers/mock.ts';
import { DEFAULT_MAX_TOKENS, modelNameOf, tokenCounterOf } from '../providers/presets.ts';
import { extraToolsOf } from '../providers/requests/extra-body.ts';
import type { PricingCatalog } from './catalog.ts';
import { mostTokensOfFile, tokensOfFile } from './file-tokens.ts';
import { priceOfModel } from './model-price.ts';
import { costOf, type Price, type PriceSource } from './price.ts';

/** What a dry run takes an answer's length to be, unless `max_tokens` is lower. */
export const ASSUMED_OUTPUT_TOKENS = 300;

/** Allows for a chat template, and for the instructions that a vendor adds when there are tools. */
const MOST_FRAMING_TOKENS = { message: 10, tools: 600 };

export interface CallEstimate {
  input_tokens: number;
  output_tokens: number;
  /** Absent when the price is unknown. */
  cost_usd?: number;
  /** If the answer runs to `max_tokens`, or to the cap that a budget sets where there is none. */
  max_cost_usd?: number;
}

export interface SpendEstimator {
  estimate(request: ProviderRequest): CallEstimate;
  price?: PriceSource;
}

/** Estimates calls without making them, so it needs no key. */
export async function loadSpendEstimator(
  config: ModelConfig,
  catalog?: PricingCatalog,
  timestamp?: number,
): Promise<SpendEstimator> {
  const price = await priceOfModel(config, catalog, timestamp);
  const count = await loadTokenCounter(tokenCounterOf(config));

  const price_factors = factorsAskedBy(config);
  const estimate = (request: ProviderRequest): CallEstimate => {
    const input_tokens = inputTokensOf(count, config, request);
    const known = config.provider === 'mock' ? count.text(mockResponse(config, request)) : undefined;
    const most = known ?? config.max_tokens ?? DEFAULT_MAX_TOKENS;
    const output_tokens = known ?? Math.min(most, ASSUMED_OUTPUT_TOKENS);
    return {
      input_tokens,
      output_tokens,
      cost_usd: price && costOf(price, { input_tokens, output_tokens, price_factors }),
      max_cost_usd: price && costOf(price, { input_tokens, output_tokens: most, price_factors }),
    };
  };
  return { estimate, price: price?.source };
}

/** An estimate of what a call sends: messages, files, tool calls, their results and the tools' definitions. */
export function inputTokensOf(count: TokenCounter, { tools }: ModelConfig, { messages }: ProviderRequest): number {
  const written = messages.map(({ content, tool_calls }) => ({ content: content + callsAsText(tool_calls) }));
  const ofFiles = filesIn(messages).reduce((sum, file) => sum + tokensOfFile(file), 0);
  return count.messages(written) + ofFiles + (tools ? count.text(JSON.stringify(tools)) : 0);
}

export function outputTokensOf(count: TokenCounter, { text = '', toolCalls }: Completion): number {
  return count.text(text + callsAsText(toolCalls));
}

/** Only what the model wrote: it makes neither ids nor results. */
function callsAsText(calls: ToolCall[] = []): string {
  return calls.length > 0 ? JSON.stringify(calls.map((call) => ({ name: call.name, arguments: call.arguments }))) : '';
}

/**
 * A bound for a budget, which holds for any tokenizer: no token is shorter than a byte. There is none for a call that
 * sends a PDF, lets the vendor run tools or make audio, or is on a tier whose price is unknown.
 */
export function mostCostOf(
  config: ModelConfig,
  price: Price,
  { messages, replySchema }: ProviderRequest,
): number | undefined {
  const ofFiles = filesIn(messages).map((file) => mostTokensOfFile(file, modelNameOf(config)));
  if (isOpenEnded(config) || ofFiles.includes(undefined)) return undefined;
  const sent = JSON.stringify([messages.map(billableOf), config.tools, config.extra_body, replySchema]);
  const framing = messages.length * MOST_FRAMING_TOKENS.message + (config.tools ? MOST_FRAMING_TOKENS.tools : 0);
  const input_tokens =
    new TextEncoder().encode(sent).length + ofFiles.reduce((sum: number, most = 0) => sum + most, framing);
  const output_tokens = config.max_tokens ?? DEFAULT_MAX_TOKENS;
  const costWith = (cache_write_tokens: number, more: PriceFactors = {}): number | undefined =>
    costOf(price, {
      input_tokens,
      output_tokens,
      cache_write_tokens,
      price_factors: { ...factorsAskedBy(config), ...more },
    });
  const keptFor = (ttl: string): number => (sent.includes(`"ttl":"${ttl}"`) ? input_tokens : 0);
  const uncached = costWith(0);
  const allWritten = costWith(input_tokens, {
    cache_write_1h_tokens: keptFor('1h'),
    cache_write_12h_tokens: keptFor('12h'),
  });
  // A vendor may serve a call for a cheaper tier on the standard one.
  return uncached && Math.max(uncached, allWritten ?? 0, costWith(0, { tier: undefined }) ?? 0);
}

function factorsAskedBy({ extra_body = {} }: ModelConfig): PriceFactors | undefined {
  const { speed, service_tier, serviceTier, inference_geo } = extra_body;
  // Anthropic's `standard_only` is a request's word for the standard tier.
  const tier = tierOf(speed) ?? textOf(service_tier ?? fieldsOf(serviceTier).type)?.replace(/_only$/, '');
  return priceFactors({ tier, inference_geo });
}

function isOpenEnded(config: ModelConfig): boolean {
  const { web_search_options, search_parameters, plugins, audio } = config.extra_body ?? {};
  const isVendors = ({ type, name, functionDeclarations, toolSpec, cachePoint }: Fields): boolean =>
    type === undefined
      ? !(name || functionDeclarations || toolSpec || cachePoint)
      : type !== 'function' && type !== 'custom';
  const asksForMore = Boolean(web_search_options ?? search_parameters ?? plugins ?? audio);
  return asksForMore || extraToolsOf(config).some(isVendors) || modelNameOf(config).endsWith(':online');
}

/** Thinking that is sent back in `turn` is billed as input, too. */
function billableOf(message: Message): unknown {
  return message.tool_calls || message.turn || message.role === 'tool' ? message : message.content;
}
