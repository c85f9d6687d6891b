import { type Fields, isRecord } from '../../base/fields.ts';
import { millisecondsBetween } from '../../base/values/timestamps.ts';
import { at, decoded } from '../../base/values/values.ts';
import { readUsage, type Usage } from '../../measure/usage/usage.ts';
import { isPause } from '../../models/providers/replies/endings.ts';
import { CallReader } from '../call-reader.ts';
import type { ReadOptions, TelemetryFormat } from '../format.ts';
import { promptOf, replyOf } from '../messages.ts';
import { sessionIn } from '../session.ts';
import { withKeptReply } from './kept-reply.ts';
import { fieldOf, timeIn, unlessZero } from './translated.ts';

const MODEL_CALLS = ['GENERATION', 'EMBEDDING'];
const OTHER_TYPES = ['SPAN', 'EVENT', 'AGENT', 'TOOL', 'CHAIN', 'RETRIEVER', 'EVALUATOR', 'GUARDRAIL'];

/** Langfuse's observations, as rows or inside a trace. */
export const langfuseFormat: TelemetryFormat = {
  name: 'langfuse',
  detect: (record) => isObservation(record) || isTrace(record),
  createReader(options) {
    const reader = new CallReader(options);
    let unfinished = 0;
    return {
      counts: () => ({ unfinished }),
      add(record, origin) {
        const isRow = !Array.isArray(record.observations);
        const trace = isRow ? undefined : (record.trace ?? record);
        const calls = (isRow ? [record] : (record.observations as unknown[]))
          .filter(isRecord)
          .filter(({ type }) => MODEL_CALLS.includes(String(type)));
        const parents = new Set(calls.map((call) => fieldOf(call, 'parentObservationId')));
        return calls.flatMap((call) => {
          const native = translate(call, trace, options);
          if (isWrapper(native, call.id !== undefined && parents.has(call.id))) return [];
          if (!isUnfinished(native)) return [reader.read(native, origin, call)];
          unfinished += 1;
          return [];
        });
      },
    };
  },
};

function isObservation(record: unknown): boolean {
  if (!isRecord(record) || typeof record.type !== 'string') return false;
  if ((record.traceId ?? record.trace_id) === undefined) return false;
  return MODEL_CALLS.includes(record.type) || OTHER_TYPES.includes(record.type);
}

function isTrace({ observations, trace, projectId, htmlPath, html_path }: Fields): boolean {
  if (!Array.isArray(observations)) return false;
  return isObservation(observations[0]) || (trace ?? projectId ?? htmlPath ?? html_path) !== undefined;
}

/** Integrations also give the type GENERATION to the steps around a call. A failure is kept unless it is surely one. */
function isWrapper({ model, input_tokens, output_tokens, cost_usd, status }: Fields, hasCallInside: boolean): boolean {
  return !model && !input_tokens && !output_tokens && !cost_usd && (hasCallInside || status === 'success');
}

/** Some clients never set the end time, but tokens of output show that there was an answer. */
function isUnfinished({ status, latency_ms, output_tokens }: Fields): boolean {
  return status === 'success' && latency_ms === undefined && !output_tokens;
}

function translate(call: Fields, trace: unknown, options: ReadOptions): Fields {
  const { text, fields, clusterBy } = options;
  const start = timeIn(call, 'startTime', options);
  const buckets = decoded(fieldOf(call, 'usageDetails'));
  const isError = /ERROR$/i.test(String(call.level)) && !isPause(fieldOf(call, 'statusMessage'));
  // The output may be the model's own JSON, whose fields say nothing about the call.
  const isReply = ['role', 'choices', 'candidates', 'object'].some((key) => at(call.output, key));
  // `latency` is in seconds in some exports and in milliseconds in others, so only the times are trusted.
  const latency = millisecondsBetween(start, timeIn(call, 'endTime', options));
  const firstToken = millisecondsBetween(start, timeIn(call, 'completionStartTime', options));
  const input = sumOf(buckets, /input/) ?? fieldOf(call, 'usage.input', 'inputUsage', 'promptTokens');
  const output = sumOf(buckets, /output/) ?? fieldOf(call, 'usage.output', 'outputUsage', 'completionTokens');
  const hasUsage = Number(input) > 0 || Number(output) > 0;
  const wanted = clusterBy === undefined || clusterBy === 'session_id' ? fields : [...fields, clusterBy];
  const inherited = wanted.filter((field) => fieldOf(call, field, `metadata.${field}`) === undefined);
  const native = {
    ...Object.fromEntries(inherited.map((field) => [field, fieldOf(trace, field, `metadata.${field}`)])),
    timestamp: start,
    route: fieldOf(call, 'traceName') ?? fieldOf(trace, 'name') ?? fieldOf(call, 'name') ?? 'generation',
    model: fieldOf(call, 'model', 'providedModelName'),
    provider: at(call.metadata, 'ls_provider'),
    tenant: fieldOf(call, 'userId') ?? fieldOf(trace, 'userId'),
    session_id: fieldOf(call, 'sessionId') ?? fieldOf(trace, 'sessionId') ?? sessionIn(at(trace, 'metadata')),
    status: isError ? 'error' : 'success',
    latency_ms: latency,
    ttft_ms: Number(firstToken) >= 0 ? firstToken : undefined,
    input_tokens: hasUsage ? input : undefined,
    output_tokens: hasUsage ? output : undefined,
    cached_tokens: sumOf(buckets, /cache_?read|cached/i),
    cache_write_tokens: sumOf(buckets, /cache_?(creation|write)/i),
    price_factors: {
      tier: at(fieldOf(call, 'modelParameters'), 'service_tier'),
      cache_write_1h_tokens: sumOf(buckets, /1h/),
      input_audio_tokens: sumOf(buckets, /input.*audio/),
      output_audio_tokens: sumOf(buckets, /output.*audio/),
    },
    ...vendorsUsage(buckets),
    cost_usd: unlessZero(fieldOf(call, 'costDetails.total', 'totalCost', 'calculatedTotalCost')),
    ...(text && { prompt: promptOf(call.input), response: replyOf(call.output) }),
  };
  return withKeptReply(native, call.metadata, at(call.output, 'response_metadata'), isReply ? call.output : undefined);
}

/** Langfuse also takes usage as OpenAI gives it, where the details are parts of the totals and no buckets. */
function vendorsUsage(details: unknown): Usage | undefined {
  const isVendors = isRecord(details) && ('prompt_tokens' in details || Object.values(details).some(isRecord));
  return isVendors ? readUsage(details) : undefined;
}

/** Usage buckets do not overlap: `input` leaves out `input_cache_read`. */
function sumOf(buckets: unknown, name: RegExp): number | undefined {
  const counts = Object.entries(isRecord(buckets) ? buckets : {}).filter(([key]) => name.test(key));
  return counts.length === 0 ? undefined : counts.reduce((sum, [, count]) => sum + Number(count), 0);
}
