import { amountOf, type Fields, fieldsOf } from '../../base/fields.ts';
import type { Observation } from '../observation.ts';

/** Token counts on one footing: input includes cached tokens, and output includes reasoning. */
export type Usage = Pick<Observation, 'input_tokens' | 'output_tokens' | 'cached_tokens' | 'cache_write_tokens'>;

/** The usage in a whole reply from OpenAI (chat, responses, embeddings), Anthropic or Gemini. */
export function usageOfReply(reply: unknown): Usage | undefined {
  const { usage, usageMetadata, usage_metadata } = fieldsOf(reply);
  return readUsage(usage ?? usageMetadata ?? usage_metadata);
}

/** Reads a reply's usage object, whose field names tell the vendor. `undefined` when it counts nothing. */
export function readUsage(value: unknown): Usage | undefined {
  const fields = fieldsOf(value);
  return fromChat(fields) ?? fromMessages(fields) ?? fromGemini(fields);
}

/** OpenAI's chat API: the details are parts of the totals. */
function fromChat(usage: Fields): Usage | undefined {
  const details = fieldsOf(usage.prompt_tokens_details);
  return counted({
    input_tokens: amountOf(usage.prompt_tokens),
    output_tokens: amountOf(usage.completion_tokens),
    // Gateways in front of Anthropic pass on its names, beside a total that already includes them.
    cached_tokens: amountOf(details.cached_tokens ?? usage.cache_read_input_tokens ?? usage.prompt_cache_hit_tokens),
    cache_write_tokens: amountOf(details.cache_write_tokens ?? usage.cache_creation_input_tokens),
  });
}

/** Anthropic counts cached tokens beside `input_tokens`, while OpenAI's responses API counts them within it. */
function fromMessages(usage: Fields): Usage | undefined {
  const details = fieldsOf(usage.input_tokens_details);
  const read = amountOf(usage.cache_read_input_tokens);
  const written = amountOf(usage.cache_creation_input_tokens);
  const input = amountOf(usage.input_tokens);
  return counted({
    input_tokens: input === undefined ? undefined : input + (read ?? 0) + (written ?? 0),
    output_tokens: amountOf(usage.output_tokens),
    cached_tokens: read ?? amountOf(details.cached_tokens),
    cache_write_tokens: written ?? amountOf(details.cache_write_tokens),
  });
}

/** Gemini counts thoughts beside the answer, and leaves out a count of zero. Its Python SDK uses snake case. */
function fromGemini(usage: Fields): Usage | undefined {
  const prompt = amountOf(usage.promptTokenCount ?? usage.prompt_token_count);
  if (prompt === undefined) return undefined;
  const toolUse = amountOf(usage.toolUsePromptTokenCount ?? usage.tool_use_prompt_token_count) ?? 0;
  const answer = amountOf(usage.candidatesTokenCount ?? usage.candidates_token_count) ?? 0;
  const thoughts = amountOf(usage.thoughtsTokenCount ?? usage.thoughts_token_count) ?? 0;
  return {
    input_tokens: prompt + toolUse,
    output_tokens: answer + thoughts,
    cached_tokens: amountOf(usage.cachedContentTokenCount ?? usage.cached_content_token_count),
  };
}

function counted(usage: Usage): Usage | undefined {
  return usage.input_tokens === undefined && usage.output_tokens === undefined ? undefined : usage;
}
