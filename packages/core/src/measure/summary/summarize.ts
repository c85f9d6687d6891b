import { getOrCreate, sortedEntries } from '../../base/maps.ts';
import type { Labels, Observation } from '../observation.ts';
import { sumsOf } from './accumulator.ts';
import { summarizeCases } from './case-tally.ts';
import { createGroup, type Group, mergeGroup } from './group.ts';
import { scopeOf } from './scope.ts';
import type { Scope, Segment, Summary } from './summary.ts';
import { addObservation, createTally, type Tally } from './tally.ts';

interface LabelledGroup {
  labels: Labels;
  group: Group;
}

export function summarize(tally: Tally): Summary {
  const segments = sortedEntries(tally.segments).flatMap(([route, models]) =>
    sortedEntries(models).map(([model, group]) => ({
      labels: { ...(route !== undefined && { route }), ...(model !== undefined && { model }) },
      group,
    })),
  );
  const scopesOf = (field: string): Scope[] => {
    const groups = tally.cohorts.get(field);
    if (!groups) return sumSegmentsBy(field, segments);
    return sortedEntries(groups).map(([value = '', group]) => scopeOf({ [field]: value }, group));
  };
  return {
    scopes: [scopeOf({}, sumOf(segments)), ...['route', ...tally.fields].flatMap(scopesOf)],
    segments: segments.map(segmentOf),
    ...(tally.cases?.size && { case_values: summarizeCases(tally.cases) }),
    ...(tally.estimatedCosts > 0 && { estimated_costs: tally.estimatedCosts }),
  };
}

/** `fields` are those besides the route that get a scope for each value. */
export function summarizeObservations(observations: Iterable<Observation>, fields: readonly string[] = []): Summary {
  const tally = createTally(fields);
  for (const observation of observations) addObservation(tally, observation);
  return summarize(tally);
}

function sumOf(segments: LabelledGroup[]): Group {
  return segments.map(({ group }) => group).reduce(mergeGroup, createGroup());
}

function sumSegmentsBy(field: string, segments: LabelledGroup[]): Scope[] {
  const byValue = new Map<string, LabelledGroup[]>();
  for (const segment of segments) {
    const value = segment.labels[field];
    if (value !== undefined) getOrCreate(byValue, value, () => []).push(segment);
  }
  return sortedEntries(byValue).map(([value, members]) => scopeOf({ [field]: value }, sumOf(members)));
}

function segmentOf({ labels, group }: LabelledGroup): Segment {
  const measures = sortedEntries(group.measures).map(([name, of]) => [name, { count: of.count, sum: sumsOf(of).sum }]);
  return { labels, requests: group.requests, measures: Object.fromEntries(measures) };
}
