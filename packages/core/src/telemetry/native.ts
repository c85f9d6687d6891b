import type { Observation } from '../observation.ts';
import { CallReader } from './call-reader.ts';
import type { Fields } from './format.ts';
import { observationOf } from './observations.ts';

/** One record with native names, whatever its `kind`. For many, keep a `CallReader`. */
export function readNativeRecord(record: Fields, fields: readonly string[]): Observation {
  return observationOf(new CallReader({ fields }).read(record, { file: 'record' }));
}
