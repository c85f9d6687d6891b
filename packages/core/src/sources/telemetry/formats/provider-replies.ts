import type { Fields } from '../../../base/fields.ts';
import { isRecord } from '../../../base/fields.ts';
import { at, decoded, firstOf } from '../../../base/values/values.ts';
import { nativeKeyOf } from '../../../contract/telemetry/native-fields.ts';
import { usageOfReply } from '../../../measure/usage/usage.ts';
import type { ReadOptions, TelemetryFormat } from '../format.ts';
import { textOf } from '../messages.ts';
import { translating } from './translated.ts';

/** Of the chunks of a stream, the one with the usage stands for the call. */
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
    matches: (reply) => (reply.usageMetadata ?? at(reply.usage_metadata, 'prompt_token_count')) !== undefined,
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
      record.usageMetadata ??
      record.usage_metadata) !== undefined &&
    (APIS.some(({ matches }) => matches(record)) || isErrorBody(record)),
  createReader: translating((reply, options) => {
    if (reply.object === CHUNK && !reply.usage) return undefined;
    // Of two keys for one field the first wins, and of one key the last value.
    const added = Object.fromEntries(Object.entries(reply).filter(([key]) => isAdded(key)));
    return { ...added, ...translateReply(reply, options), ...added };
  }),
};

/** The result files of OpenAI's and Anthropic's batch APIs. */
export const batchFormat: TelemetryFormat = {
  name: 'batch',
  detect: ({ custom_id, response, result, error }) =>
    custom_id !== undefined && (at(response, 'status_code') ?? at(result, 'type') ?? at(error, 'code')) !== undefined,
  createReader(options) {
    const reader = translating(translateBatchLine)(options);
    return { add: (record, origin) => reader.add(record, origin).map((call) => ({ ...call, batch: true })) };
  },
};

function isErrorBody(record: Fields): boolean {
  return isRecord(record.error) && Object.keys(record).every((key) => ERROR_BODY_KEYS.includes(key) || isAdded(key));
}

/** A native field that an application added to a reply as it logged it. The outcome is the reply's own to tell. */
function isAdded(key: string): boolean {
  return !['status', 'error'].includes(nativeKeyOf(key)?.field ?? 'status');
}

function translateReply(reply: Fields, { text }: ReadOptions): Fields {
  const error = decoded(firstOf(reply.error));
  // An incomplete response was cut short by a limit, like a chat reply that ends for its length.
  const isAnswered = reply.status === undefined || reply.status === 'completed' || reply.status === 'incomplete';
  return {
    ...usageOfReply({ ...reply, usage: decoded(reply.usage) }),
    timestamp: reply.created ?? reply.created_at ?? reply.createTime,
    route: APIS.find(({ matches }) => matches(reply))?.route,
    model: reply.model ?? reply.modelVersion ?? reply.model_version,
    status: error ? 'error' : isAnswered ? 'success' : reply.status,
    error_type: errorTypeOf(error),
    // OpenRouter reports what it charged.
    cost_usd: at(reply.usage, 'cost'),
    response: text && !error ? textOf(reply) : undefined,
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
    status: isAnswered && !failure ? (reply.status ?? 'success') : 'error',
    error_type: reply.error_type ?? failure ?? (isAnswered ? undefined : (outcome ?? at(response, 'status_code'))),
  };
}

function errorTypeOf(error: unknown): unknown {
  return firstOf(at(error, 'type'), at(error, 'status'), at(error, 'code'));
}
