import type { Labels } from '../observation.ts';
import { labelsKey } from '../summary/scope.ts';
import type { Scope, Summary } from '../summary/summary.ts';
import type { Baseline } from './baseline.ts';
import { type FindPairs, pairFinder } from './pairs.ts';

/** A baseline and a candidate, lined up for comparison. */
export interface Sides {
  before: Summary;
  after: Summary;
  /** The baseline's scope that covers the same traffic as the candidate's scope with these labels. */
  counterpart(labels: Labels): Scope | undefined;
  findPairs: FindPairs;
}

export function lineUp({ data }: Baseline, candidate: Summary, route: string | undefined): Sides {
  // Where only one side was narrowed to a route, its other scopes cover different traffic.
  const comparable = data.scopes.filter(({ labels }) => data.route === route || labels.route !== undefined);
  const scopes = new Map(comparable.map((scope) => [labelsKey(scope.labels), scope]));
  return {
    before: data,
    after: candidate,
    counterpart: (labels) => scopes.get(labelsKey(labels)),
    findPairs: pairFinder(data, candidate),
  };
}
