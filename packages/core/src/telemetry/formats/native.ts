import type { Fields } from '../../base/fields.ts';
import { bareName } from '../../base/values/lookup.ts';
import { sourcesOf } from '../../measure/fields/field-mapping.ts';
import { nativeKeyOf } from '../../measure/fields/native-fields.ts';
import { CallReader } from '../call-reader.ts';
import type { FormatReader, ReadOptions, TelemetryFormat } from '../format.ts';
import { applyOwnEnding } from '../own-ending.ts';
import { OwnUsageReader } from '../own-usage.ts';
import { translating } from './translated.ts';

/** These are in every kind of log, so they do not make a record a model call. */
const COMMON_KEYS = ['timestamp', 'createdat', 'error', 'statuscode', 'sessionid', 'conversationid'];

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
