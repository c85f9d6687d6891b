import type { Observation, Source } from '../../measure/observation.ts';
import type { Call } from './format.ts';

export type SourcedObservation = Observation & { source?: Source };

/** Without what only mattered while reading. */
export function observationOf({ source, batch, unfamiliar_status, ...observation }: Call): Observation {
  return observation;
}
