import { GateError } from '../../base/errors.ts';
import { type Fields, isRecord } from '../../base/fields.ts';
import { didYouMean } from '../../base/text/suggest.ts';
import { lookUp } from '../../base/values/lookup.ts';
import { sourcesOf } from '../../measure/fields/field-mapping.ts';
import type { ReadOptions, TelemetryFormat } from '../format.ts';
import { otelFormat } from '../otel/format.ts';
import { langfuseFormat } from './langfuse.ts';
import { langSmithFormat } from './langsmith.ts';
import { liteLlmFormat } from './litellm.ts';
import { evalOpsFormat, llmscopeFormat, mappedFormat, nativeFormat } from './native.ts';
import { promptfooFormat } from './promptfoo.ts';
import { batchFormat, providerFormat } from './provider-replies.ts';

/** A record is in the first format that recognises it, so the most particular come first. */
const TELEMETRY_FORMATS: readonly TelemetryFormat[] = [
  llmscopeFormat,
  otelFormat,
  liteLlmFormat,
  langfuseFormat,
  langSmithFormat,
  promptfooFormat,
  batchFormat,
  providerFormat,
  evalOpsFormat,
  mappedFormat,
  nativeFormat,
];

export function formatNamed(name: string): TelemetryFormat {
  const format = TELEMETRY_FORMATS.find((candidate) => candidate.name === name.toLowerCase());
  if (format) return format;
  const names = TELEMETRY_FORMATS.map((candidate) => candidate.name).sort();
  throw new GateError(`"${name}" is no telemetry format.${didYouMean(name, names)} The formats: ${names.join(', ')}.`);
}

export type Recognise = (record: Fields) => TelemetryFormat | undefined;

/** Each record is recognised alone, so that no result depends on which came first. */
export function recogniser(mapping: ReadOptions['mapping']): Recognise {
  const paths = [...sourcesOf(mapping).values()].flatMap(({ from }) => from ?? []);
  const isMapped = (record: Fields): boolean => paths.some((path) => lookUp(record, path) !== undefined);
  return (record) => {
    for (const format of formatsFor(record)) {
      if (format === mappedFormat ? paths.length > 0 && isMapped(record) : format.detect(record)) return format;
    }
    return undefined;
  };
}

const OWN_FORMATS = [llmscopeFormat, evalOpsFormat, mappedFormat, nativeFormat];

/** These tools time every record, and have no use for our names. */
const TIMED_FORMATS = [otelFormat, langfuseFormat, langSmithFormat, promptfooFormat];
const UNTIMED_FORMATS = TELEMETRY_FORMATS.filter((format) => !TIMED_FORMATS.includes(format));

/** A native record may have labels of any name, such as `type` or `run_type`. They must not make it another tool's. */
function formatsFor(record: Fields): readonly TelemetryFormat[] {
  if (isServersExport(record)) return OWN_FORMATS;
  if ((record.latency_ms ?? record.cost_usd ?? record.input_tokens) === undefined) return TELEMETRY_FORMATS;
  // A warehouse's view may add such a column to a tool's rows.
  const start = record.startTime ?? record.start_time ?? record.startTimeUnixNano ?? record.start_time_unix_nano;
  return start === undefined ? UNTIMED_FORMATS : TELEMETRY_FORMATS;
}

/** It has next to no objects, where a tool's record with the same keys has some. */
function isServersExport(record: Fields): boolean {
  if (record.project_name === undefined || record.timestamp === undefined || record.id === undefined) return false;
  const hasOwnField = (record.status ?? record.latency_ms ?? record.input_tokens) !== undefined;
  return (
    hasOwnField &&
    Object.keys(record).every((key) => key === 'price_factors' || key === 'metadata' || !isRecord(record[key]))
  );
}
