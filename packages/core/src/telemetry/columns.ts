import { bareName } from '../base/values/lookup.ts';
import { sourcesOf } from '../measure/fields/field-mapping.ts';
import { nativeKeyOf } from '../measure/fields/native-fields.ts';
import { LABEL_HOLDERS } from './call-reader.ts';
import type { ReadOptions } from './format.ts';
import { FURTHER_KEYS } from './formats/native.ts';
import { lookalikeOf } from './lookalikes.ts';
import { isUsageKey } from './own-usage.ts';

/** A table with one of these may be a tool's export, whose reader looks at columns under names of its own. */
const OF_A_TOOL = new Set([
  ...['runtype', 'dottedorder', 'calltype', 'starttime', 'observations', 'namedscores', 'promptidx', 'customid'],
  ...['object', 'choices', 'candidates', 'stopreason', 'evalstatus', 'spanid', 'contextspanid', 'attributes', 'spans'],
  ...['starttimeunixnano', 'localendpoint', 'resourcespans', 'scopespans', 'batches', 'trace', 'data', 'operation'],
]);

/** Most of an export's bytes, and only wanted for scoring. */
const TEXT = new Set(['prompt', 'contexts', 'input', 'inputs', 'messages', 'serialized', 'proxyserverrequest']);

/** What is looked at besides the native fields. */
const ALSO_READ = ['kind', 'type', 'project_name', 'id', ...FURTHER_KEYS, ...LABEL_HOLDERS];

/** Of the columns of a table, those that can change what is read from it. */
export function columnsNeeded(names: string[], { fields, clusterBy, mapping, text }: ReadOptions): string[] {
  const mapped = [...sourcesOf(mapping).values()].flatMap(({ from }) => from ?? []);
  const paths = [...fields, ...mapped, clusterBy ?? ''].map(bareName);
  // A path leads into the column that it starts with.
  const isNamed = (name: string): boolean => paths.some((path) => path.startsWith(bareName(name)));
  const isOfATool = names.some((name) => OF_A_TOOL.has(bareName(name)));
  const isNative = (name: string): boolean =>
    (nativeKeyOf(name) ?? lookalikeOf(name)) !== undefined ||
    isUsageKey(name) ||
    ALSO_READ.some((path) => path.split('.')[0] === name);
  return names.filter(
    (name) => isNamed(name) || ((text || !TEXT.has(bareName(name))) && (isOfATool || isNative(name))),
  );
}
