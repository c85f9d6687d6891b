import { listSome, truncate } from '../base/text/words.ts';
import { bareName } from '../base/values/lookup.ts';
import { type FieldMapping, sourcesOf } from '../measure/fields/field-mapping.ts';
import { isOwnName, quantityOf } from '../measure/fields/native-fields.ts';
import { type FileLog, hasField } from './file-log.ts';
import { HINTED_FIELDS, type HintedField, lookalikeOf } from './lookalikes.ts';

/** What a key's ending says of its unit. */
const UNITS: Partial<Record<HintedField, [RegExp, string][]>> = {
  latency_ms: [
    [/(ms|millis|milliseconds)$/, 'ms'],
    [/(nanos|nanoseconds|(latency|duration|elapsed|time)ns)$/, 'ns'],
    [/(micros|microseconds|(latency|duration|elapsed|time)us)$/, 'us'],
    [/(mins?|minutes)$/, 'min'],
    [/(secs?|seconds|(latency|duration|elapsed|time|took)s)$/, 's'],
  ],
  cost_usd: [
    [/cents$/, 'cents'],
    [/micro(s|usd)$/, 'microusd'],
  ],
};

export interface Hint {
  field: HintedField;
  key: string;
}

/** For each native field that a file lacks, a key that may be meant for it. */
export function hintsFor(file: FileLog, mapping: FieldMapping | undefined): Hint[] {
  const mapped = [...sourcesOf(mapping)].filter(([, { from }]) => from !== undefined);
  const unused = [...file.keys]
    .sort()
    .filter((key) => !file.unfitKeys.has(key) && !mapped.some(([, { from }]) => from === key));
  return HINTED_FIELDS.flatMap((field) => {
    const key = unused.find((path) => lookalikeOf(path) === field);
    return key === undefined || hasField(file, field) || mapped.some(([name]) => name === field)
      ? []
      : [{ field, key }];
  });
}

/** A key as a policy must spell it. */
export function keyInYaml(key: string): string {
  return /^[a-z_][\w.]*$/i.test(key) && !/^(true|false|null)$/i.test(key) ? key : JSON.stringify(key);
}

function unitOf({ field, key }: Hint): string | undefined {
  return UNITS[field]?.find(([ending]) => ending.test(bareName(key)))?.[1];
}

export function mappingLine(hint: Hint): string {
  const { field, key } = hint;
  const unit = unitOf(hint) ?? (field === 'latency_ms' ? 's' : undefined);
  return unit === undefined || unit === 'ms'
    ? `${field}: ${keyInYaml(key)}`
    : `${field}: { from: ${keyInYaml(key)}, unit: ${unit} }`;
}

/** The lines of a policy that map these keys. */
export function mappingBlock(hints: Hint[]): string {
  const lineOf = (hint: Hint): string =>
    `    ${mappingLine(hint)}${hint.field === 'latency_ms' && !unitOf(hint) ? '  # or ms' : ''}`;
  return ['  fields:', ...hints.map(lineOf)].join('\n');
}

export function describeKeys(keys: Iterable<string>): string {
  return listSome(
    [...keys].sort().map((key) => JSON.stringify(truncate(key, 40))),
    30,
  );
}

/** What to tell the user whose file gave nothing to gate. */
export function unreadAdvice(file: FileLog): string {
  const { tool, keys, formats } = file;
  if (formats.size > 0 && [...keys].every((key) => isOwnName(key) && !lookalikeOf(key))) {
    const found = `Its fields are ${describeKeys(keys)}.`;
    return `no record has a status, a latency, tokens, a cost or a score that the policy checks. ${found} Record one, or have the policy score the answers.`;
  }
  const subject = tool
    ? `this is ${tool.name}, which llm-gate does not read as telemetry`
    : 'this is no telemetry format that llm-gate knows';
  if (tool?.remedy) return `${subject}. ${tool.remedy}`;
  const hints = hintsFor(file, undefined);
  const isEnough = hints.some(({ field }) => field === 'status' || quantityOf(field));
  return [
    `${subject}. Its fields are ${describeKeys(keys) || 'none'}.`,
    'Say in the policy which is which, starting from this:',
    mappingBlock(isEnough ? hints : [...hints, { field: 'latency_ms', key: 'YOUR_FIELD' }]),
  ].join('\n');
}
