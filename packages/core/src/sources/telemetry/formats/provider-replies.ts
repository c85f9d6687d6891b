import type { Fields } from '../../../base/fields.ts';
import { isRecord } from '../../../base/fields.ts';
import { at, decoded, firstOf, readLabel } from '../../../base/values/values.ts';
import { nativeKeyOf } from '../../../contract/telemetry/native-fields.ts';
import { priceFactors } from '../../../measure/usage/price-factors.ts';
import { statedCostOf, usageOfReply } from '../../../measure/usage/usage.ts';
import { endingOfReply, errorTypeOfEnding } from '../../../models/providers/replies/endings.ts';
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
    return {
      add(reply, origin) {
        const id = readLabel(reply.id ?? reply.responseId ?? reply.response_id);
        // Of chunks that nothing ties together, the one with the usage stands for the call.
        if (id === undefined && reply.object === CHUNK && !reply.usage) return [];
        // Of two keys for one field the first wins, and of one key the last value.
        const added = Object.fromEntries(Object.entries(reply).filter(([key]) => isAdded(key)));
        const call = reader.read({ ...added, ...translateReply(reply, options), ...added }, origin, reply);
        return id === undefined ? [call] : joiner.add(lineOf(reply, id, call));
      },
      finish: () => joiner.finish(),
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

function lineOf(reply: Fields, id: string, call: LoggedCall): ReplyLine {
  const isChunk = reply.object === CHUNK || isGeminiReply(reply);
  // Ollama draws its ids from a thousand, and a gateway's cache repeats one, so a whole reply must match in more.
  const key = isChunk ? id : [id, reply.created, call.input_tokens, call.latency_ms].join(' ');
  const isUsageChunk = reply.object === CHUNK && Boolean(reply.usage) && at(reply.choices, 0) === undefined;
  return { call, key, isChunk, isEnd: isUsageChunk || endingOfReply(reply) !== undefined };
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
