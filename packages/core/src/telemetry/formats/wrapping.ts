import { type Fields, isRecord } from '../../base/fields.ts';
import { isOwnName, nativeKeyOf, quantityOf } from '../../measure/fields/native-fields.ts';
import { nativeFormat } from './native.ts';
import { toolOf } from './other-tools.ts';
import type { Recognise } from './table.ts';

/** The records that an object only wraps, or `undefined` when it is a record itself. */
export type Unwrap = (value: Fields) => unknown[] | undefined;

/** For wrappers that hold their records under one of these keys. */
export function under(...keys: string[]): Unwrap {
  return (value) => keys.map((key) => value[key]).find(Array.isArray);
}

const WRAPPER_KEYS = ['data', 'results', 'records', 'rows', 'items', 'runs', 'traces', 'logs', 'calls', 'events'];

const OUTCOME_FIELDS = ['status', 'success', 'error', 'error_type'];

/** Adapters read these lists themselves, and lose nothing when a long one comes in parts. */
const DIVISIBLE_KEYS =
  /^((resource|scope|instrumentation_?library)_?spans|spans|batches|data|observations|trace|result)$/i;

/** Tells an export's envelope, such as `{ "data": [...], "meta": {...} }`, from a record that happens to hold a list. */
export function telemetryUnwrapper(recognise: Recognise): Unwrap {
  const holdsCalls = (list: unknown): list is unknown[] =>
    Array.isArray(list) && isRecord(list[0]) && hasMeasure(list[0], recognise);
  return (value) => {
    if (value.latency_ms !== undefined) return undefined;
    const format = recognise(value);
    if (format && (format !== nativeFormat || hasNumber(value))) return undefined;
    // Its lists hold what the tool counts as samples, which may be any number of calls.
    if (toolOf(value)?.isDocument) return undefined;
    const holders = [value, value.data, value.results, value.result].filter(isRecord);
    const named = holders.flatMap((holder) => WRAPPER_KEYS.map((key) => holder[key]));
    const lists = holders.flatMap((holder) => Object.values(holder));
    if (lists.some(holdsCalls)) {
      // Such as `successes` and `failures`, where a failure may have nothing but its status.
      const all = lists.filter((list): list is unknown[] => holdsCalls(list) || holdsOutcomes(list));
      return all.length === 1 ? all[0] : all.flat();
    }
    // An API's envelope may have a status of its own, even around an empty page.
    const isEnvelope = Object.keys(value).every(
      (key) => !isOwnName(key) || OUTCOME_FIELDS.includes(nativeKeyOf(key)?.field ?? ''),
    );
    const isListOfObjects = (list: unknown): list is unknown[] => Array.isArray(list) && isRecord(list[0] ?? {});
    return !format || isEnvelope ? named.find(isListOfObjects) : undefined;
  };
}

/** `object` marks a provider's reply, whose `data` are the embeddings of one call. */
export function isDivisibleTelemetry(value: Fields, keys: string[]): boolean {
  return value.object === undefined && keys.every((key) => DIVISIBLE_KEYS.test(key));
}

function hasMeasure(record: Fields, recognise: Recognise): boolean {
  const format = recognise(record);
  return (
    format !== undefined &&
    (format !== nativeFormat || hasNumber(record, true) || 'route' in record || 'usage' in record)
  );
}

function hasNumber(record: Fields, isInList = false): boolean {
  return Object.keys(record).some((key) => {
    const { field = '', isUsual } = nativeKeyOf(key) ?? {};
    // An envelope may well have a duration or a cost, for the whole of it.
    return quantityOf(field) !== undefined && (isInList || !isUsual);
  });
}

function holdsOutcomes(list: unknown): boolean {
  const keys = Array.isArray(list) && isRecord(list[0]) ? Object.keys(list[0]) : [];
  return keys.some((key) => OUTCOME_FIELDS.includes(nativeKeyOf(key)?.field ?? ''));
}
