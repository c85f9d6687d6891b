import { amountOf, fieldsOf, itemsOf, textOf } from '../../../base/fields.ts';
import { truncate } from '../../../base/text/words.ts';
import { parseExactJson } from '../../../base/values/exact-json.ts';
import { decoded } from '../../../base/values/values.ts';
import type { ModelConfig } from '../../../contract/calls/model-config.ts';
import type { ToolCall } from '../../../contract/calls/provider.ts';
import { readUsage, statedCostOf, usageOfReply } from '../../../measure/usage/usage.ts';
import { type Completion, failed } from '../completion.ts';
import { atPath } from '../template.ts';
import { toolCall } from './conclude.ts';

/** The output of a command or the body of an HTTP reply: the answer itself, or JSON if a path into it is set. */
export function readApplicationText(output: string, config: ModelConfig): Completion {
  if (config.response_path === undefined && config.contexts_path === undefined) {
    const { error } = fieldsOf(decoded(output.trim()));
    if (error) return failed('application_error', asText(error));
    return readApplicationReply(output.replace(/\r?\n$/, ''), config);
  }
  try {
    return readApplicationReply(parseExactJson(output), config);
  } catch {
    return failed('invalid_reply', `the reply is not valid JSON: ${output}`);
  }
}

/** Text, or an object that holds the answer and may add contexts, tool calls, usage and cost. */
export function readApplicationReply(reply: unknown, config: ModelConfig): Completion {
  const path = config.response_path ?? 'response';
  const answer = typeof reply === 'string' && !config.response_path ? reply : atPath(reply, path);
  const fields = fieldsOf(reply);
  const toolCalls = itemsOf(fields.tool_calls).map((call): ToolCall => {
    const { name, arguments: input } = fieldsOf(call.function ?? call);
    const made = toolCall(String(name), input, textOf(call.id));
    return call.result === undefined ? made : { ...made, result: call.result };
  });
  const spend = {
    usage: usageOfReply(reply) ?? readUsage(reply),
    cost_usd: amountOf(fields.cost_usd) ?? statedCostOf(fields.usage),
  };
  const text = answer === undefined || answer === null ? undefined : asText(answer);

  if (!text?.trim() && toolCalls.length === 0) {
    if (fields.error) return { ...spend, ...failed('application_error', asText(fields.error)) };
    if (text !== undefined) return { ...spend, ...failed('empty_reply', 'the reply holds no answer.') };
    const keys = truncate(Object.keys(fields).join(', '), 200) || 'none';
    return { ...spend, ...failed('invalid_reply', `nothing is at "${path}" (keys: ${keys}). Check response_path.`) };
  }
  const contexts = atPath(reply, config.contexts_path ?? 'contexts') ?? undefined;
  if (contexts === undefined && config.contexts_path !== undefined) {
    return { ...spend, ...failed('invalid_reply', `nothing is at "${config.contexts_path}". Check contexts_path.`) };
  }
  return {
    ...spend,
    text: text ?? '',
    contexts: contexts === undefined ? undefined : [contexts].flat().map(asText),
    toolCalls: Array.isArray(fields.tool_calls) ? toolCalls : undefined,
    finish: toolCalls.some(({ result }) => result === undefined) ? 'tool-call' : 'complete',
  };
}

function asText(value: unknown): string {
  return textOf(value) ?? JSON.stringify(value) ?? '';
}
