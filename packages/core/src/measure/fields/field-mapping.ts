import { didYouMean } from '../../base/text/suggest.ts';
import { scaleOf, unitsOf } from '../../base/values/numbers.ts';
import { MS_PER_EPOCH_UNIT } from '../../base/values/timestamps.ts';
import { NATIVE_FIELDS, quantityOf } from './native-fields.ts';

/** Where each native field is found in telemetry of the user's own format. */
export type FieldMapping = Record<string, string | FieldSource>;

export interface FieldSource {
  /** A column, a key or a dotted path. */
  from?: string;
  /** Such as `s` for a duration, `cents` for a cost or `%` for a score. */
  unit?: string;
  /** For a number: the mark before its fraction, where the file does not show it. */
  decimal?: '.' | ',';
  /** For `timestamp`: whether 01/02/2026 has its day or its month first. */
  order?: 'dmy' | 'mdy';
  /** For `status`: the values that mean success. */
  success?: (string | number | boolean)[];
  /** For `status`: the values that are known to mean an error. */
  error?: (string | number | boolean)[];
}

export function sourcesOf(mapping: FieldMapping = {}): Map<string, FieldSource> {
  return new Map(Object.entries(mapping).map(([field, from]) => [field, typeof from === 'string' ? { from } : from]));
}

/** The user's own words for success and failure, which hold wherever a status is found. */
export function statusListsOf(mapping: FieldMapping | undefined): Pick<FieldSource, 'success' | 'error'> | undefined {
  const { success, error } = sourcesOf(mapping).get('status') ?? {};
  return success || error ? { success, error } : undefined;
}

/** The first entry that cannot work, and why. `cohorts` are the other names that may be mapped. */
export function mappingFault(
  mapping: FieldMapping | undefined,
  cohorts: readonly string[],
): { field: string; problem: string } | undefined {
  for (const [field, source] of sourcesOf(mapping)) {
    const problem = faultOf(field, source, cohorts);
    if (problem) return { field, problem };
  }
  return undefined;
}

function faultOf(field: string, { unit, success, error }: FieldSource, cohorts: readonly string[]): string | undefined {
  const quantity = quantityOf(field);
  if (!quantity && !NATIVE_FIELDS.includes(field) && !cohorts.includes(field)) {
    const remedy = didYouMean(field, [...NATIVE_FIELDS, ...cohorts]) || ' Add it to "cohorts", or remove it.';
    return `"${field}" in fields is neither a telemetry field nor a cohort.${remedy}`;
  }
  if ((success || error) && field !== 'status') return `only status takes "success" and "error", not ${field}.`;
  if (unit === undefined || (quantity && scaleOf(quantity, unit))) return undefined;
  const units = field === 'timestamp' ? Object.keys(MS_PER_EPOCH_UNIT) : quantity ? unitsOf(quantity) : [];
  if (units.includes(unit)) return undefined;
  return `${field} cannot be in "${unit}". ${units.length > 0 ? `Use one of ${units.join(', ')}.` : 'It takes no unit.'}`;
}
