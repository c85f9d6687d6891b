import { amountOf, type Fields, fieldsOf, itemsOf, textOf } from '../../base/fields.ts';
import { decoded } from '../../base/values/values.ts';
import type { Observation } from '../observation.ts';
import { FACTOR_COUNTS, factorsBesideUsage, type PriceFactors, priceFactors, tierOf } from './price-factors.ts';

const TOKEN_COUNTS = ['input_tokens', 'output_tokens', 'cached_tokens', 'cache_write_tokens'] as const;

/** Token counts on one footing: input includes cached tokens, and output includes reasoning. */
export interface Usage extends Pick<Observation, (typeof TOKEN_COUNTS)[number]> {
  price_factors?: PriceFactors;
}

/** The usage in a whole reply, with its service tier and the tools that the vendor ran. */
export function usageOfReply(reply: unknown): Usage | undefined {
  const fields = fieldsOf(reply);
  const usage = readUsage(decoded(fields.usage ?? fields.usageMetadata ?? fields.usage_metadata));
  if (usage) usage.price_factors = priceFactors(factorsBesideUsage(fields), usage.price_factors);
  return usage;
}

/** Reads a usage object, whose field names tell the vendor or framework. `undefined` when it counts nothing. */
export function readUsage(value: unknown): Usage | undefined {
  const fields = fieldsOf(value);
  return fromChat(fields) ?? fromMessages(fields) ?? fromGemini(fields) ?? fromCamelCase(fields);
}

/** What a usage object says that the call cost, in US dollars. */
export function statedCostOf(value: unknown): number | undefined {
  const { cost, is_byok, cost_details, cost_in_usd_ticks } = fieldsOf(decoded(value));
  const ticks = amountOf(cost_in_usd_ticks);
  // xAI counts in ticks, and Perplexity itemises.
  const charged = ticks === undefined ? amountOf(fieldsOf(cost).total_cost ?? cost) : ticks / 1e10;
  if (is_byok !== true) return charged;
  // With the user's own key, OpenRouter charges only its fee. Without one, the upstream cost repeats `cost`.
  const upstream = amountOf(fieldsOf(cost_details).upstream_inference_cost);
  return upstream ? upstream + (charged ?? 0) : undefined;
}

/** The output with its reasoning, which xAI and some gateways count beside it. The total or the sizes show which. */
export function withReasoning(input = 0, output: number | undefined, reasoning = 0, total = 0): number | undefined {
  if (output === undefined) return undefined;
  return reasoning > output || total === input + output + reasoning ? output + reasoning : output;
}

/** The usage of several requests. A total that lacks one of them would read as a saving, so it is unknown. */
export function totalUsage(usages: (Usage | undefined)[]): Usage | undefined {
  if (usages.length < 2) return usages[0];
  if (!usages.every((usage) => usage !== undefined)) return undefined;
  const total: Usage = {};
  for (const name of TOKEN_COUNTS) {
    const counts = usages.flatMap((usage) => usage[name] ?? []);
    const mayLack = name === 'cached_tokens' || name === 'cache_write_tokens';
    if (counts.length >= (mayLack ? 1 : usages.length)) total[name] = sum(counts);
  }
  const factors = usages.map(({ price_factors }) => price_factors);
  const counts = FACTOR_COUNTS.map((name) => [name, sum(factors.map((one) => one?.[name]))]);
  return { ...total, price_factors: priceFactors(...factors, Object.fromEntries(counts)) };
}

/** OpenAI's chat API and its imitators: the details are parts of the totals. */
function fromChat(usage: Fields): Usage | undefined {
  const [input, output] = [amountOf(usage.prompt_tokens), amountOf(usage.completion_tokens)];
  if (!input && !output) return undefined;
  const [sent, made] = [fieldsOf(usage.prompt_tokens_details), fieldsOf(usage.completion_tokens_details)];
  // Gateways in front of Anthropic pass on its names, beside a total that already includes them.
  const read = amountOf(sent.cached_tokens ?? usage.cache_read_input_tokens ?? usage.prompt_cache_hit_tokens);
  const written = amountOf(sent.cache_write_tokens ?? usage.cache_creation_input_tokens);
  const total = amountOf(usage.total_tokens);
  // Gemini's endpoint in this style shows its thinking only in the total.
  const unlisted = Math.max(0, (total ?? 0) - sum([input, output]));
  const isCache = unlisted === sum([read, written]);
  const reasoning = amountOf(made.reasoning_tokens ?? usage.reasoning_tokens) ?? (isCache ? 0 : unlisted);
  return {
    input_tokens: input,
    output_tokens: withReasoning(input, output, reasoning, total),
    cached_tokens: read,
    cache_write_tokens: written,
    price_factors: priceFactors(factorsWithin(usage, sent, made)),
  };
}

/** Anthropic counts cached tokens beside `input_tokens`. OpenAI's other APIs and LangChain count them within it. */
function fromMessages(usage: Fields): Usage | undefined {
  if ((usage.input_tokens ?? usage.output_tokens) === undefined) return undefined;
  const sent = fieldsOf(usage.input_tokens_details ?? usage.input_token_details);
  const made = fieldsOf(usage.output_tokens_details ?? usage.output_token_details);
  // Anthropic bills a compaction of the context, and leaves it out of the totals.
  const parts = [usage, ...itemsOf(usage.iterations).filter(({ type }) => type === 'compaction')];
  const countOf = (name: string): number | undefined =>
    amountOf(usage[name]) === undefined ? undefined : sum(parts.map((part) => amountOf(part[name])));
  const [read, written] = [countOf('cache_read_input_tokens'), countOf('cache_creation_input_tokens')];
  const fresh = countOf('input_tokens');
  const input = fresh === undefined ? undefined : sum([fresh, read, written]);
  const reasoning = amountOf(made.reasoning_tokens ?? made.reasoning);
  return counted({
    input_tokens: input,
    output_tokens: withReasoning(input, countOf('output_tokens'), reasoning, amountOf(usage.total_tokens)),
    cached_tokens: read ?? amountOf(sent.cached_tokens ?? sent.cache_read),
    cache_write_tokens: written ?? amountOf(sent.cache_write_tokens ?? sent.cache_creation),
    price_factors: priceFactors(factorsWithin(usage, sent, made)),
  });
}

/** Gateways mix OpenAI's and Anthropic's names, so both are looked for in either's usage. */
function factorsWithin(usage: Fields, sent: Fields, made: Fields): PriceFactors {
  const tools = fieldsOf(usage.server_tool_use);
  const lifetimes = fieldsOf(usage.cache_creation ?? sent.cache_creation_token_details ?? sent);
  // An advisor is another model, with prices of its own.
  const advice = itemsOf(usage.iterations).filter(({ type }) => type === 'advisor_message').length;
  return {
    tier: tierOf(usage.speed) ?? textOf(usage.service_tier),
    inference_geo: textOf(usage.inference_geo),
    cache_write_1h_tokens: amountOf(lifetimes.ephemeral_1h_input_tokens),
    cache_write_12h_tokens: amountOf(fieldsOf(sent.cache_write_tokens_details).ttl_12h_tokens),
    input_audio_tokens: amountOf(sent.audio_tokens ?? sent.audio),
    cached_audio_tokens: amountOf(fieldsOf(sent.cached_tokens_details).audio_tokens),
    output_audio_tokens: amountOf(made.audio_tokens ?? made.audio),
    output_image_tokens: amountOf(made.image_tokens),
    web_searches: amountOf(tools.web_search_requests ?? sent.web_search_requests ?? usage.num_search_queries),
    other_charges: sum([advice, amountOf(tools.code_execution_requests), amountOf(usage.num_sources_used)]),
  };
}

/** Gemini counts thoughts beside the answer, and leaves out a count of zero. Its Python SDK uses snake case. */
function fromGemini(usage: Fields): Usage | undefined {
  const prompt = amountOf(usage.promptTokenCount ?? usage.prompt_token_count);
  if (prompt === undefined) return undefined;
  const toolUse = amountOf(usage.toolUsePromptTokenCount ?? usage.tool_use_prompt_token_count) ?? 0;
  const answer = amountOf(usage.candidatesTokenCount ?? usage.candidates_token_count) ?? 0;
  const thoughts = amountOf(usage.thoughtsTokenCount ?? usage.thoughts_token_count) ?? 0;
  const made = usage.candidatesTokensDetails ?? usage.candidates_tokens_details;
  return counted({
    input_tokens: prompt + toolUse,
    output_tokens: answer + thoughts,
    cached_tokens: amountOf(usage.cachedContentTokenCount ?? usage.cached_content_token_count),
    price_factors: priceFactors({
      tier: usage.serviceTier ?? usage.service_tier ?? usage.trafficType ?? usage.traffic_type,
      input_audio_tokens: tokensOf('AUDIO', usage.promptTokensDetails ?? usage.prompt_tokens_details),
      cached_audio_tokens: tokensOf('AUDIO', usage.cacheTokensDetails ?? usage.cache_tokens_details),
      output_audio_tokens: tokensOf('AUDIO', made),
      output_image_tokens: tokensOf('IMAGE', made),
    }),
  });
}

function tokensOf(kind: string, details: unknown): unknown {
  const part = itemsOf(details).find(({ modality }) => modality === kind);
  return part?.tokenCount ?? part?.token_count;
}

/** Bedrock counts cached tokens beside the input. The AI SDK counts them within it, and keeps the vendor's usage. */
function fromCamelCase(usage: Fields): Usage | undefined {
  const fresh = amountOf(usage.inputTokens);
  const [read, written] = [amountOf(usage.cacheReadInputTokens), amountOf(usage.cacheWriteInputTokens)];
  const input = fresh === undefined ? undefined : sum([fresh, read, written]);
  const details = fieldsOf(usage.inputTokenDetails);
  const reasoning = amountOf(fieldsOf(usage.outputTokenDetails).reasoningTokens ?? usage.reasoningTokens);
  const forAnHour = itemsOf(usage.cacheDetails).find(({ ttl }) => ttl === '1h');
  return counted({
    input_tokens: input,
    output_tokens: withReasoning(input, amountOf(usage.outputTokens), reasoning, amountOf(usage.totalTokens)),
    cached_tokens: read ?? amountOf(details.cacheReadTokens ?? usage.cachedInputTokens),
    cache_write_tokens: written ?? amountOf(details.cacheWriteTokens),
    price_factors: usage.raw
      ? readUsage(usage.raw)?.price_factors
      : priceFactors({ cache_write_1h_tokens: forAnHour?.inputTokens }),
  });
}

/** Some servers send zeros in place of usage, and no call that reached a model has them. */
function counted(usage: Usage): Usage | undefined {
  return usage.input_tokens || usage.output_tokens ? usage : undefined;
}

function sum(counts: (number | undefined)[]): number {
  return counts.reduce<number>((total, count) => total + (count ?? 0), 0);
}
