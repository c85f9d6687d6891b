import type { Observation, Source } from '../observation.ts';
import type { Call, Fields, ReadOptions } from './format.ts';
import { NO_KNOWN_FIELD, recogniser } from './formats/table.ts';
import { MalformedRecord } from './values.ts';

export type SourcedObservation = Observation & { source?: Source };

/**
 * The model calls in one parsed record of any format, with no prices added. Throws `MalformedRecord`, or
 * `AmbiguousValue`.
 */
export function observationsOf(record: Fields, options: ReadOptions = { fields: [] }): Observation[] {
  const reader = recogniser(options.mapping)(record)?.createReader(options);
  if (!reader) throw new MalformedRecord(NO_KNOWN_FIELD);
  return [...reader.add(record, { file: 'record' }), ...(reader.finish?.() ?? [])].map(observationOf);
}

/** Without what only mattered while reading. */
export function observationOf({ source, batch, unfamiliar_status, ...observation }: Call): Observation {
  return observation;
}
