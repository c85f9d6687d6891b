import type { Observation } from './observation.ts';
import { forEachMeasure } from './summary/group.ts';
import { tidy } from './summary/scope.ts';

/** One value for each of the observations that has the measure. */
export function valuesIn(observations: Observation[], measure: string): number[] {
  const values: number[] = [];
  for (const observation of observations)
    forEachMeasure(observation, values, (found, name, value) => name === measure && found.push(value));
  return values;
}

export function meanIn(observations: Observation[], measure: string): number | undefined {
  const values = valuesIn(observations, measure);
  return values.length > 0 ? tidy(values.reduce((sum, value) => sum + value) / values.length) : undefined;
}
