import { type Fields, isRecord, itemsOf } from '../../base/fields.ts';
import { millisecondsBetween } from '../../base/values/timestamps.ts';
import { at, decoded, readLabel } from '../../base/values/values.ts';
import { readUsage, type Usage } from '../../measure/usage/usage.ts';
import { isPause } from '../../models/providers/replies/endings.ts';
import { CallReader } from '../call-reader.ts';
import type { FormatReader, Origin, ReadOptions, TelemetryFormat } from '../format.ts';
import { promptOf, replyOf } from '../messages.ts';
import { tokensOf } from '../otel/calls.ts';
import { wrapperByName } from '../otel/roles.ts';
import { isModelCall, type OtelSpan, type Role } from '../otel/span.ts';
import { SpanStore } from '../otel/store.ts';
import { sessionIn } from '../session.ts';
import { sumOfBuckets } from '../usage-buckets.ts';
import { withKeptReply } from './kept-reply.ts';
import { callsOfRuns, spanOfRun } from './nested-runs.ts';
import { fieldOf, timeIn, unlessZero } from './translated.ts';

const ROLES = new Map<unknown, Role>([
  ['GENERATION', 'model'],
  ['EMBEDDING', 'embedding'],
  ['TOOL', 'tool'],
  ['RETRIEVER', 'retrieval'],
  ['AGENT', 'agent'],
  ...['SPAN', 'EVENT', 'CHAIN', 'EVALUATOR', 'GUARDRAIL'].map((type): [string, Role] => [type, 'other']),
]);

/** Langfuse's observations, as rows or inside a trace. One may repeat the call of another, on any line. */
export const langfuseFormat: TelemetryFormat = {
  name: 'langfuse',
  detect: (record) => isObservation(record) || isTrace(record),
  stateful: true,
  createReader,
};

function createReader(options: ReadOptions): FormatReader {
  const reader = new CallReader(options);
  const store = new SpanStore();
  let unfinished = 0;

  function spanOf(observation: Fields, trace: unknown, origin: Origin): OtelSpan {
    const role = wrapperByName(readLabel(observation.name) ?? '') ?? ROLES.get(observation.type) ?? 'other';
    const place = {
      trace: readLabel(fieldOf(observation, 'traceId') ?? fieldOf(trace, 'id')),
      id: readLabel(observation.id),
      parent: readLabel(fieldOf(observation, 'parentObservationId')),
      role,
    };
    if (role !== 'model' && role !== 'embedding' && role !== 'agent') return spanOfRun(place);
    const native = translate(observation, trace, options);
    const isMeasured = Boolean(native.input_tokens || native.output_tokens || native.cost_usd);
    // Integrations also give the type GENERATION to the steps around a call.
    if (!isMeasured && (role === 'agent' || (!native.model && native.status === 'success'))) return spanOfRun(place);
    if (!isUnfinished(native)) return spanOfRun(place, reader.read(native, origin, observation));
    unfinished += 1;
    return spanOfRun(place);
  }

  return {
    counts: () => ({ unfinished }),
    add(record, origin) {
      const isRow = !Array.isArray(record.observations);
      const trace = isRow ? undefined : (record.trace ?? record);
      const spans = (isRow ? [record] : itemsOf(record.observations)).map((one) => spanOf(one, trace, origin));
      for (const span of spans) store.add(span);
      return [];
    },
    *finish() {
      for (const spans of store.traces()) yield* callsOfRuns(withoutFailedWrappers(spans));
    },
  };
}

/** A failure with no model or usage is kept unless it is surely a step around a call. */
function withoutFailedWrappers(spans: OtelSpan[]): OtelSpan[] {
  const parents = new Set(spans.filter(isModelCall).flatMap(({ parent }) => parent ?? []));
  return spans.map((span) => {
    const { id = '', labels, usage } = span;
    const isWrapper = usage && !labels.model && !tokensOf(usage) && !usage.cost_usd && parents.has(id);
    return isWrapper ? spanOfRun(span) : span;
  });
}

function isObservation(record: unknown): boolean {
  if (!isRecord(record) || typeof record.type !== 'string') return false;
  if ((record.traceId ?? record.trace_id) === undefined) return false;
  return ROLES.has(record.type);
}

function isTrace({ observations, trace, projectId, htmlPath, html_path }: Fields): boolean {
  if (!Array.isArray(observations)) return false;
  return isObservation(observations[0]) || (trace ?? projectId ?? htmlPath ?? html_path) !== undefined;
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
  const input = sumOfBuckets(buckets, /input/) ?? fieldOf(call, 'usage.input', 'inputUsage', 'promptTokens');
  const output = sumOfBuckets(buckets, /output/) ?? fieldOf(call, 'usage.output', 'outputUsage', 'completionTokens');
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
    cached_tokens: sumOfBuckets(buckets, /cache_?read|cached/i),
    cache_write_tokens: sumOfBuckets(buckets, /cache_?(creation|write)/i),
    price_factors: {
      tier: at(fieldOf(call, 'modelParameters'), 'service_tier'),
      cache_write_1h_tokens: sumOfBuckets(buckets, /1h/),
      input_audio_tokens: sumOfBuckets(buckets, /input.*audio/),
      output_audio_tokens: sumOfBuckets(buckets, /output.*audio/),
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
