import { type Fields, isRecord } from '../../base/fields.ts';
import { bareName } from '../../base/values/lookup.ts';
import { decoded } from '../../base/values/values.ts';
import { sourcesOf } from '../../measure/fields/field-mapping.ts';
import { nativeKeyOf } from '../../measure/fields/native-fields.ts';
import { factorsBesideUsage, priceFactors } from '../../measure/usage/price-factors.ts';
import {
  type Ending,
  endingOfReply,
  errorTypeOfEnding,
  knownEndingOf,
} from '../../models/providers/replies/endings.ts';
import { CallReader } from '../call-reader.ts';
import type { FormatReader, LoggedCall, ReadOptions, TelemetryFormat } from '../format.ts';
import { OwnUsageReader } from '../own-usage.ts';
import { translating } from './translated.ts';

/** These are in every kind of log, so they do not make a record a model call. */
const COMMON_KEYS = ['timestamp', 'createdat', 'error', 'statuscode', 'sessionid', 'conversationid'];

/** What its reader looks at besides the native fields and the usage. */
export const FURTHER_KEYS = [
  ...['finish_reason', 'finishReason', 'stop_reason'],
  ...['service_tier', 'price_factors', 'cost_source'],
];

function hasNativeField(record: Fields): boolean {
  return record.latency_ms !== undefined || Object.keys(record).some(marksACall);
}

function marksACall(key: string): boolean {
  const native = nativeKeyOf(key);
  if (!native) return /^(token_?)?usage(_?metadata)?([._].*token.*)?$/i.test(key);
  return native.isUsual ? /^model$|_tokens$/.test(native.field) : !COMMON_KEYS.includes(bareName(key));
}

function createReader(options: ReadOptions): FormatReader {
  const reader = new CallReader(options);
  // The policy's word on the tokens is final.
  const usage = sourcesOf(options.mapping).get('input_tokens')?.from ? undefined : new OwnUsageReader(reader.keys);
  const isStatusMapped = sourcesOf(options.mapping).has('status');
  let steps = 0;
  return {
    add(record, origin) {
      // The tracer also records the tasks and tools around model calls.
      if (record.kind === 'task' || record.kind === 'tool') {
        steps += 1;
        return [];
      }
      const call = reader.read(record, origin);
      usage?.complete(call, record);
      if (!isStatusMapped) applyOwnEnding(call, record);
      // llmscope writes zero for a call that it could not price.
      if (record.cost_source === 'degraded_unknown' && call.status === 'success' && call.cost_usd === 0) {
        call.cost_usd = undefined;
      }
      return [call];
    },
    counts: () => ({ steps }),
    keys: () => reader.keys,
  };
}

export const nativeFormat: TelemetryFormat = { name: 'native', detect: hasNativeField, isUsersOwn: true, createReader };

export const llmscopeFormat: TelemetryFormat = {
  name: 'llmscope',
  detect: (record) => record.tokens_in !== undefined && record.estimated_cost_usd !== undefined,
  createReader,
};

/** Chosen by the policy's `fields`, and not by what a record looks like. */
export const mappedFormat: TelemetryFormat = { name: 'mapped', detect: () => false, isUsersOwn: true, createReader };

export const evalOpsFormat: TelemetryFormat = {
  name: 'evalops',
  detect: (record) => record.eval_status !== undefined && record.project_name !== undefined,
  createReader: translating((trace) =>
    trace.kind === 'task' || trace.kind === 'tool'
      ? undefined
      : {
          ...trace,
          route: trace.route ?? trace.project_name,
          answer_relevancy: trace.answer_relevancy ?? trace.relevancy,
        },
  ),
};

/** Applies the finish reason that a user's own record has: in a field, or in the vendor's reply that it holds. */
function applyOwnEnding(call: LoggedCall, record: Fields): void {
  const reply = replyIn(record.response ?? record.result);
  const ending = knownEndingOf(record.finish_reason ?? record.finishReason ?? record.stop_reason);
  if (reply) call.price_factors = priceFactors(factorsBesideUsage(reply), call.price_factors);
  conclude(call, ending ?? (reply && endingOfReply(reply)));
}

/** Text is mostly the model's own answer, which is not worth parsing. */
function replyIn(value: unknown): Fields | undefined {
  const reply = typeof value === 'string' && value[0] === '{' && value.includes('"usage') ? decoded(value) : value;
  return isRecord(reply) && (reply.usage ?? reply.usageMetadata ?? reply.choices) ? reply : undefined;
}

function conclude(call: LoggedCall, ending: Ending | undefined): void {
  if (ending === undefined) return;
  const errorType = errorTypeOfEnding(ending);
  // In a log with no status, the good endings must count too, or the bad ones would be all of the error rate.
  call.status = errorType ? 'error' : (call.status ?? 'success');
  call.error_type ??= errorType;
}
