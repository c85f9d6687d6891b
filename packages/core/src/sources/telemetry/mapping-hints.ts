import type { Fields } from '../../base/fields.ts';
import { isRecord } from '../../base/fields.ts';
import { listSome, truncate } from '../../base/text/words.ts';
import { bareName } from '../../base/values/lookup.ts';
import { type FieldMapping, sourcesOf } from '../../contract/telemetry/field-mapping.ts';
import { isCoreField, nativeKeyOf } from '../../contract/telemetry/native-fields.ts';

/** What keys that mean a native field tend to look like. These only ever make suggestions. */
const LOOKALIKES: Record<string, RegExp> = {
  timestamp: /^(time|ts|date|datetime|when|created|start(ed)?(at|time)?)$|timestamp/,
  route: /route|endpoint|^(url)?path$|^feature$/,
  model: /model(name|id)?$|^(engine|llm)$/,
  status: /status(code)?$|^(outcome|success|ok|httpcode)$/,
  latency_ms: /latency|duration|elapsed|responsetime|^took|^delay/,
  input_tokens: /(input|prompt|context|request)token(s|count)$|^tokensin$/,
  output_tokens: /(output|completion|generated|response)token(s|count)$|^tokensout$/,
  cost_usd: /cost(usd)?$|^(price|spend|usd)/,
};

export interface Hint {
  field: string;
  key: string;
}

/** For each native field that no key supplies, a key that may be meant for it. */
export function hintsFor(keys: Iterable<string>, mapping: FieldMapping | undefined): Hint[] {
  const sorted = [...keys].sort();
  const mapped = [...sourcesOf(mapping)].filter(([, { from }]) => from !== undefined);
  const supplied = new Set([...sorted.map((key) => nativeKeyOf(key)?.field), ...mapped.map(([field]) => field)]);
  const unused = sorted.filter(
    (key) => !isCoreField(nativeKeyOf(key)?.field) && !mapped.some(([, { from }]) => from === key),
  );
  return Object.entries(LOOKALIKES).flatMap(([field, pattern]) => {
    const key = unused.find((path) => [path, path.replace(/.*\./, '')].some((name) => pattern.test(bareName(name))));
    return key === undefined || supplied.has(field) ? [] : [{ field, key }];
  });
}

export function mappingLine({ field, key }: Hint): string {
  const from = /^[a-z_][\w.]*$/i.test(key) ? key : JSON.stringify(key);
  if (field !== 'latency_ms' || /(ms|millis|milliseconds)$/.test(bareName(key))) return `${field}: ${from}`;
  return `${field}: { from: ${from}, unit: s }`;
}

export function describeKeys(keys: Iterable<string>): string {
  return listSome(
    [...keys].sort().map((key) => JSON.stringify(truncate(key, 40))),
    30,
  );
}

/** What to tell the user whose records are in no known format. */
export function unrecognisedAdvice(keys: ReadonlySet<string>): string {
  const hints = hintsFor(keys, undefined);
  const lines = (hints.length > 0 ? hints : [{ field: 'latency_ms', key: 'YOUR_FIELD' }]).map(mappingLine);
  return [
    `this is no telemetry format that llm-gate knows. Its fields are ${describeKeys(keys) || 'none'}.`,
    'Say in the policy which is which, starting from this:',
    '  fields:',
    ...lines.map((line) => `    ${line}${line.endsWith('unit: s }') ? '  # or ms' : ''}`),
  ].join('\n');
}

const MAX_PATH_DEPTH = 3;
const MAX_KEYS_PER_OBJECT = 60;

export function keyPathsOf(record: Fields, depth = 1): string[] {
  return Object.entries(record)
    .slice(0, MAX_KEYS_PER_OBJECT)
    .flatMap(([key, value]) =>
      isRecord(value) && depth < MAX_PATH_DEPTH ? keyPathsOf(value, depth + 1).map((path) => `${key}.${path}`) : key,
    );
}
