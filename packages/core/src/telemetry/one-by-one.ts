// For a store, which must know what came of each record, where a run needs only their sum.

import { formatSource, isGateError } from '../base/errors.ts';
import { type Fields, fieldsOf } from '../base/fields.ts';
import { getOrCreate } from '../base/maps.ts';
import { withoutQueries } from '../base/text/query.ts';
import { lookUp } from '../base/values/lookup.ts';
import { decoded, readLabel } from '../base/values/values.ts';
import { isOwnName, nativeKeyOf } from '../measure/fields/native-fields.ts';
import type { Labels } from '../measure/observation.ts';
import { LABEL_HOLDERS } from './call-reader.ts';
import type { LoggedCall, ReadOptions } from './format.ts';
import { FURTHER_KEYS, nativeFormat } from './formats/native.ts';
import { Intake } from './intake.ts';
import { otelFormat } from './otel/format.ts';
import { readOtlpRequest, type SpanCall } from './otel/request.ts';
import { isUsageKey } from './own-usage.ts';

/** A record that a run would leave out as malformed, or stop at. */
export class UnreadableRecord extends Error {
  readonly index: number;

  constructor(problem: string, index: number) {
    super(problem);
    this.index = index;
  }
}

/**
 * The priced calls that a run finds in each record, by the record's index. One in no known format is taken for native.
 * Throws `UnreadableRecord`.
 */
export async function readRecords(
  records: Iterable<[index: number, record: Fields]>,
  options: ReadOptions & { format?: string },
): Promise<Map<number | undefined, LoggedCall[]>> {
  const calls = new Map<number | undefined, LoggedCall[]>();
  const intake = new Intake(options, (call) => getOrCreate(calls, call.source?.line, () => []).push(call));
  try {
    for (const [line, record] of records) {
      intake.add(record, { file: 'records', line }, intake.formatOf(record) ?? nativeFormat);
      const [fault] = intake.log.faults;
      if (fault) throw new UnreadableRecord(fault.problem, line);
    }
    await intake.finish();
  } catch (error) {
    if (!isGateError(error) || error.source?.line === undefined) throw error;
    throw new UnreadableRecord(error.message.replace(`${formatSource(error.source)}: `, ''), error.source.line);
  }
  return calls;
}

/** The priced calls that a run finds in one OTLP/JSON export request, and why any span was rejected. */
export async function readSpanCalls(
  body: Fields,
  options: ReadOptions,
): Promise<{ calls: SpanCall[]; rejected: string[] }> {
  const found = readOtlpRequest(body, options);
  // The intake completes each call in place.
  const intake = new Intake(options, () => {});
  for (const { observation } of found.calls) intake.admit(observation, otelFormat);
  await intake.finish();
  return found;
}

/** Every field that a policy could name as a cohort, apart from those that a call has anyway. */
export function cohortsIn(record: Fields): Labels {
  const holders = [record, ...LABEL_HOLDERS.map((path) => fieldsOf(decoded(lookUp(record, path))))];
  const labels = holders
    .toReversed()
    .flatMap((holder) => Object.entries(holder))
    .flatMap(([key, value]) => {
      const label = isOwnName(key) || LABEL_HOLDERS.includes(key) ? undefined : readLabel(value);
      return label === undefined ? [] : [[key, label]];
    });
  return withoutQueries(Object.fromEntries(labels));
}

/** Whether a key at the top of a native record is read as a fact of the call, and so cannot hold a mere label. */
export function isReadKey(key: string): boolean {
  return nativeKeyOf(key) !== undefined || isUsageKey(key) || FURTHER_KEYS.includes(key);
}
