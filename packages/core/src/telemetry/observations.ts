import type { Source } from '../base/source.ts';
import type { Observation } from '../measure/observation.ts';
import type { LoggedCall } from './format.ts';

export type SourcedObservation = Observation & { source?: Source };

/** Without what only mattered while reading. */
export function observationOf({ source, price_factors, unfamiliar_status, ...observation }: LoggedCall): Observation {
  return observation;
}
