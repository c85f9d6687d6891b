import type { Fields } from '../../base/fields.ts';
import { bareName } from '../../base/values/lookup.ts';
import { sourcesOf } from '../../contract/telemetry/field-mapping.ts';
import { nativeKeyOf, quantityOf } from '../../contract/telemetry/native-fields.ts';
import { LABEL_HOLDERS } from './call-reader.ts';
import type { ReadOptions, TelemetryFormat } from './format.ts';
import { recogniser } from './formats/table.ts';

const TEXT_FIELDS = ['prompt', 'response', 'contexts'];

/**
 * The keys that decide what is read from this record, and from any other with the same keys, so that the rest need not
 * be parsed. `undefined` where that cannot be said.
 */
export function keysNeeded(
  record: Fields,
  { fields, mapping, text, timestamps }: ReadOptions,
  format: TelemetryFormat | undefined,
): string[] | undefined {
  if (!format?.extraKeys) return undefined;
  const paths = [
    ...format.extraKeys,
    ...fields,
    ...(fields.length > 0 ? LABEL_HOLDERS : []),
    ...[...sourcesOf(mapping).values()].flatMap(({ from }) => from ?? []),
  ].map(bareName);
  const unread = [...(text ? [] : TEXT_FIELDS), !timestamps && 'timestamp', !fields.includes('tenant') && 'tenant'];
  const isRead = (field: string | undefined): boolean => field !== undefined && !unread.includes(field);
  const needed = Object.keys(record).filter(
    (key) => isRead(nativeKeyOf(key)?.field) || paths.some((path) => path.startsWith(bareName(key))),
  );

  // With another value for such a key, a record might be in another format. Without a number, it might be a wrapper.
  const mayDiffer = keysTested(record).some((key) => !nativeKeyOf(key) || key === 'error');
  const hasNumber = needed.some((key) => quantityOf(nativeKeyOf(key)?.field ?? ''));
  return hasNumber && !mayDiffer ? needed : undefined;
}

/** Those of the record's keys that some format looks at to recognise it. */
function keysTested(record: Fields): string[] {
  const tested = new Set<string | symbol>();
  recogniser(undefined)(new Proxy(record, { get: (target, key) => tested.add(key) && Reflect.get(target, key) }));
  return Object.keys(record).filter((key) => tested.has(key));
}
