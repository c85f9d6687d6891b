import type { Fields } from '../../base/fields.ts';
import { millisecondsBetween } from '../../base/values/timestamps.ts';
import { at, decoded, firstOf, readYesOrNo } from '../../base/values/values.ts';
import type { ReadOptions, TelemetryFormat } from '../format.ts';
import { promptOf, replyOf } from '../messages.ts';
import { sessionIn } from '../session.ts';
import { withKeptReply } from './kept-reply.ts';
import { timeIn, translating, unlessZero } from './translated.ts';

/** LiteLLM's logging payloads, and the rows of its spend log. */
export const liteLlmFormat: TelemetryFormat = {
  name: 'litellm',
  detect: (record) =>
    record.call_type !== undefined && (record.response_cost !== undefined || record.spend !== undefined),
  createReader: translating(translate),
};

function translate(record: Fields, options: ReadOptions): Fields {
  const metadata = decoded(record.metadata);
  const usage = at(metadata, 'usage_object');
  const error = record.error_information ?? at(metadata, 'error_information');
  const errorType = firstOf(at(error, 'error_class'), at(error, 'error_code'));
  // Older spend logs have no status, and hold only the calls that succeeded.
  const status = firstOf(record.status, at(metadata, 'status')) ?? (errorType ? 'failure' : 'success');
  const cost = record.response_cost ?? record.spend;
  const isFree = status === 'failure' || readYesOrNo(record.cache_hit);
  // `response_time` will not do: for a stream it is the time to the first token.
  const start = timeIn(record, 'startTime', options);
  const latency = millisecondsBetween(start, timeIn(record, 'endTime', options));
  const firstToken = millisecondsBetween(start, timeIn(record, 'completionStartTime', options));
  const native = {
    timestamp: record.startTime,
    route: firstOf(at(metadata, 'user_api_key_request_route'), record.model_group, record.call_type),
    model: record.model,
    provider: firstOf(record.custom_llm_provider),
    tenant: firstOf(at(metadata, 'user_api_key_team_id'), record.team_id, record.end_user),
    status,
    session_id: firstOf(sessionIn(at(metadata, 'requester_metadata')), sessionIn(metadata), sessionIn(record)),
    error_type: errorType,
    // Some releases log every failure as taking no time.
    latency_ms: status === 'failure' ? unlessZero(latency) : latency,
    // Without streaming, the completion "starts" when the call ends.
    ttft_ms: Number(firstToken) < Number(latency) && Number(firstToken) >= 0 ? firstToken : undefined,
    input_tokens: record.prompt_tokens,
    output_tokens: record.completion_tokens,
    cached_tokens: at(usage, 'prompt_tokens_details', 'cached_tokens') ?? at(usage, 'cache_read_input_tokens'),
    cache_write_tokens: at(usage, 'cache_creation_input_tokens'),
    cost_usd: isFree ? cost : unlessZero(cost),
    ...(options.text && {
      prompt: unlessRedacted(promptOf(record.messages)),
      response: unlessRedacted(replyOf(record.response)),
    }),
  };
  return withKeptReply(native, usage, record.response);
}

function unlessRedacted(text: string | undefined): string | undefined {
  return text === 'redacted-by-litellm' ? undefined : text;
}
