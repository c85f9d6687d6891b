import { type Fields, isRecord } from '../../base/fields.ts';
import { quickHashOf } from '../../base/quick-hash.ts';
import { at, decoded, firstOf, readLabel } from '../../base/values/values.ts';
import { nativeKeyOf } from '../../measure/fields/native-fields.ts';
import { priceFactors } from '../../measure/usage/price-factors.ts';
import { statedCostOf, usageOfReply } from '../../measure/usage/usage.ts';
import { endingOfReply, errorTypeOfEnding } from '../../models/providers/replies/endings.ts';
import { CallReader } from '../call-reader.ts';
import type { LoggedCall, ReadOptions, TelemetryFormat } from '../format.ts';
import { textOf } from '../messages.ts';
import { ReplyJoiner, type ReplyLine } from './reply-lines.ts';
import { translating } from './translated.ts';

const CHUNK = 'chat.completion.chunk';

/** A reply has no route, so it gets the API that gave it. */
const APIS: { route: string; matches(reply: Fields): boolean }[] = [
  {
    route: '/v1/chat/completions',
    matches: ({ object, choices }) =>
      object === 'chat.completion' || object === CHUNK || at(choices, 0, 'message') !== undefined,
  },
  { route: '/v1/completions', matches: ({ object }) => object === 'text_completion' },
  { route: '/v1/responses', matches: ({ object }) => object === 'response' },
  { route: '/v1/embeddings', matches: ({ object, usage }) => object === 'list' && usage !== undefined },
  { route: '/v1/messages', matches: ({ type, usage }) => type === 'message' && usage !== undefined },
  {
    route: 'generateContent',
    matches: isGeminiReply,
  },
];

const ERROR_BODY_KEYS = ['error', 'type', 'request_id'];

/** The bodies that OpenAI, Anthropic, Gemini and their imitators answer with. */
export const providerFormat: TelemetryFormat = {
  name: 'provider',
  detect: (record) =>
    (record.object ??
      record.type ??
      record.choices ??
      record.error ??
      record.candidates ??
      record.promptFeedback ??
      record.usageMetadata ??
      record.usage_metadata) !== undefined &&
    (APIS.some(({ matches }) => matches(record)) || isErrorBody(record)),
  stateful: true,
  createReader(options) {
    const [reader, joiner] = [new CallReader(options), new ReplyJoiner()];
    const pending = new Set<unknown>();
    const inParts = new Set<string>();
    return {
      add(reply, origin) {
        const id = readLabel(reply.id ?? reply.responseId ?? reply.response_id);
        // A response in the background is polled until it ends.
        if (reply.status === 'queued' || reply.status === 'in_progress') {
          pending.add(id ?? reply);
          return [];
        }
        pending.delete(id);
        // Of chunks that nothing ties together, the one with the usage stands for the call.
        if (id === undefined && reply.object === CHUNK && !reply.usage) return [];
        // Of two keys for one field the first wins, and of one key the last value.
        const added = Object.fromEntries(Object.entries(reply).filter(([key]) => isAdded(key)));
        const call = reader.read({ ...added, ...translateReply(reply, options), ...added }, origin, reply);
        if (id === undefined) return [call];
        // Anthropic's agents log a message once for each of its blocks, the first before it has ended.
        if (reply.stop_reason === null) inParts.add(id);
        const line = lineOf(reply, id, call, added);
        return joiner.add(inParts.has(id) ? { ...line, key: `${id} ${call.input_tokens}` } : line);
      },
      finish: () => joiner.finish(),
      counts: () => ({ unfinished: pending.size }),
    };
  },
};

/** The result files of OpenAI's and Anthropic's batch APIs. */
export const batchFormat: TelemetryFormat = {
  name: 'batch',
  detect: ({ custom_id, response, result, error }) =>
    custom_id !== undefined && (at(response, 'status_code') ?? at(result, 'type') ?? at(error, 'code')) !== undefined,
  createReader: translating(translateBatchLine),
};

function isGeminiReply(reply: Fields): boolean {
  const usage = reply.usageMetadata ?? at(reply.usage_metadata, 'prompt_token_count');
  const candidate = at(reply.candidates, 0, 'finishReason') ?? at(reply.candidates, 0, 'content', 'parts');
  return (usage ?? candidate ?? at(reply.promptFeedback, 'blockReason')) !== undefined;
}

/** Ollama draws its ids from a thousand, and some gateways repeat one, so an id alone does not make two lines one reply. */
function lineOf(reply: Fields, id: string, call: LoggedCall, added: Fields): ReplyLine {
  const isUsageChunk = reply.object === CHUNK && Boolean(reply.usage) && at(reply.choices, 0) === undefined;
  const isEnd = isUsageChunk || endingOfReply(reply) !== undefined;
  const answer = answerIn(reply);
  const facts = `${reply.created ?? reply.created_at ?? reply.createTime} ${call.input_tokens}`;
  const print = quickHashOf(JSON.stringify([facts, call.labels.model, answer, Object.entries(added).sort()]));
  if (reply.object === CHUNK || isGeminiReply(reply))
    return { call, key: id, print: answer ? print : undefined, isChunk: true, isEnd };
  return { call, key: `${id} ${facts} ${print}`, isChunk: false, isEnd };
}

/** The text or the tool calls of the first choice. The other choices of a stream may go on after it has ended. */
function answerIn(reply: Fields): unknown {
  const choice = at(reply.choices, 0) ?? at(reply.candidates, 0);
  if (at(choice, 'index')) return undefined;
  const message = at(choice, 'delta') ?? at(choice, 'message');
  const parts = at(choice, 'content', 'parts') ?? reply.output ?? reply.content;
  const hasCall = Array.isArray(parts) && parts.some((part) => at(part, 'text') === undefined);
  return textOf(message ?? reply) || at(message, 'tool_calls', 0) || (hasCall && parts);
}

function isErrorBody(record: Fields): boolean {
  return isRecord(record.error) && Object.keys(record).every((key) => ERROR_BODY_KEYS.includes(key) || isAdded(key));
}

/** A native field that an application added to a reply as it logged it. The outcome is the reply's own to tell. */
function isAdded(key: string): boolean {
  return !['status', 'error'].includes(nativeKeyOf(key)?.field ?? 'status');
}

function translateReply(reply: Fields, { text }: ReadOptions): Fields {
  const error = decoded(firstOf(reply.error, at(reply.choices, 0, 'error')));
  const badEnd = errorTypeOfEnding(endingOfReply(reply));
  // An incomplete response was cut short by a limit, like a chat reply that ends for its length.
  const isAnswered = reply.status === undefined || reply.status === 'completed' || reply.status === 'incomplete';
  return {
    ...usageOfReply(reply),
    timestamp: reply.created ?? reply.created_at ?? reply.createTime,
    route: APIS.find(({ matches }) => matches(reply))?.route,
    model: reply.model ?? reply.modelVersion ?? reply.model_version,
    status: error || badEnd ? 'error' : isAnswered ? 'success' : reply.status,
    error_type: errorTypeOf(error) ?? badEnd,
    cost_usd: statedCostOf(reply.usage),
    response: text && !error ? textOf(at(reply.choices, 0, 'delta') ?? reply) : undefined,
  };
}

function translateBatchLine({ custom_id, response, result, error }: Fields, options: ReadOptions): Fields {
  const body = decoded(at(response, 'body') ?? at(result, 'message'));
  const reply = isRecord(body) ? translateReply(body, options) : {};
  const outcome = at(result, 'type');
  const isAnswered = outcome === 'succeeded' || /^2\d\d$/.test(String(at(response, 'status_code')));
  const failure = errorTypeOf(error ?? at(result, 'error', 'error') ?? at(result, 'error'));
  return {
    ...reply,
    // A failure does not say which API it was sent to, and must share its route with the successes.
    route: 'batch',
    case_id: custom_id,
    price_factors: priceFactors(reply.price_factors, { tier: 'batch' }),
    status: isAnswered && !failure ? (reply.status ?? 'success') : 'error',
    error_type: reply.error_type ?? failure ?? (isAnswered ? undefined : (outcome ?? at(response, 'status_code'))),
  };
}

function errorTypeOf(error: unknown): unknown {
  return firstOf(at(error, 'type'), at(error, 'status'), at(error, 'code'));
}
