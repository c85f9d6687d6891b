import { amountOf, fieldsOf, textOf } from '../../../base/fields.ts';
import { parseExactJson } from '../../../base/values/exact-json.ts';
import { atPath } from '../../../base/values/lookup.ts';
import { asText, decoded } from '../../../base/values/values.ts';
import { readUsage, statedCostOf, usageOfReply } from '../../../measure/usage/usage.ts';
import type { ModelConfig } from '../../model-config.ts';
import { type Completion, failed } from '../completion.ts';
import { failureOfDepth } from '../reply-limits.ts';
import { conclude } from './conclude.ts';
import { readerOf } from './detect.ts';
import { emptyDraft } from './draft.ts';
import { keysOf, readToolCalls, toolCallsListedIn } from './tool-calls.ts';

/** The output of a command or the body of an HTTP reply: the answer itself, or JSON if a path into it is set. */
export function readApplicationText(output: string, config: ModelConfig): Completion {
  if (config.response_path === undefined && config.contexts_path === undefined) {
    const { error } = fieldsOf(decoded(output.trim()));
    if (error) return failureOfDepth(error) ?? failed('application_error', asText(error));
    return readApplicationReply(output.replace(/\r?\n$/, ''), config);
  }
  try {
    return readApplicationReply(parseExactJson(output), config);
  } catch {
    return failed('invalid_reply', `the reply is not valid JSON: ${output}`);
  }
}

/** Text, or an object that holds the answer and may add contexts, tool calls, its model, usage and cost. */
export function readApplicationReply(reply: unknown, config: ModelConfig): Completion {
  const path = config.response_path ?? 'response';
  const answer = typeof reply === 'string' && !config.response_path ? reply : atPath(reply, path);
  const fields = fieldsOf(reply);
  const spend = {
    usage: usageOfReply(reply) ?? readUsage(reply),
    cost_usd: amountOf(fields.cost_usd) ?? statedCostOf(fields.usage),
    model: (path !== 'model' && textOf(fields.model ?? fields.modelVersion)?.trim()) || undefined,
  };
  const tooDeep = failureOfDepth(answer, fields.error, atPath(reply, config.contexts_path ?? 'contexts'));
  if (tooDeep) return { ...spend, ...tooDeep };
  const reported = toolCallsOf(reply, path);
  const read = readToolCalls(reported ?? []);
  if ('problem' in read) return { ...spend, ...failed('invalid_reply', read.problem) };
  const toolCalls = read.calls;
  const text = answer === undefined || answer === null ? undefined : asText(answer);

  if (!text?.trim() && toolCalls.length === 0) {
    if (fields.error) return { ...spend, ...failed('application_error', asText(fields.error)) };
    if (text !== undefined) return { ...spend, ...failed('empty_reply', 'the reply holds no answer.') };
    const keys = keysOf(fields);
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
    toolCalls: reported && toolCalls,
    finish: toolCalls.some(({ result }) => result === undefined) ? 'tool-call' : 'complete',
  };
}

/** Those that the reply lists, at its top or beside the answer, or else those in a vendor's reply that it passes on. */
function toolCallsOf(reply: unknown, path: string): unknown[] | undefined {
  const fields = fieldsOf(reply);
  const besideAnswer = fieldsOf(atPath(reply, path.replace(/[^.]*$/, '')));
  const listed = toolCallsListedIn(fields) ?? toolCallsListedIn(besideAnswer);
  if (listed) return listed;
  const draft = emptyDraft();
  // A vendor's last reply says nothing of the calls that the application made before it.
  readerOf(fields)?.(draft, fields);
  return conclude(draft, false).toolCalls;
}
