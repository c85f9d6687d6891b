import { getOrCreate, sortedEntries } from '../../base/maps.ts';
import type { Labels, Observation } from '../observation.ts';
import { sumsOf } from './accumulator.ts';
import { summarizeCases } from './case-tally.ts';
import { createGroup, type Group, mergeGroup } from './group.ts';
import { findOutage, withoutFailed } from './outage.ts';
import { labelsKey, scopeOf } from './scope.ts';
import type { CaseValues, Scope, Segment, Summary } from './summary.ts';
import { addObservation, createTally, type Tally } from './tally.ts';

interface LabelledGroup {
  labels: Labels;
  group: Group;
}

/** The groups that a scope is the sum of. They are added up for one scope at a time, as there may be thousands. */
interface Parts {
  labels: Labels;
  groups: Group[];
}

export function summarize(tally: Tally): Summary {
  const segments = sortedEntries(tally.segments).flatMap(([route, models]) =>
    sortedEntries(models).map(([model, group]) => ({
      labels: { ...(route !== undefined && { route }), ...(model !== undefined && { model }) },
      group,
    })),
  );
  const partsOf = (field: string): Parts[] => {
    const groups = tally.cohorts.get(field);
    if (!groups) return segmentsBy(field, segments);
    return sortedEntries(groups).map(([value = '', group]) => ({ labels: { [field]: value }, groups: [group] }));
  };
  const all = { labels: {}, groups: segments.map(({ group }) => group) };
  const parts = [all, ...['route', ...tally.fields].flatMap(partsOf)];
  const sizes = new Map(
    parts.map(({ labels, groups }) => [labelsKey(labels), groups.reduce((sum, { requests }) => sum + requests, 0)]),
  );
  // Cases are sent in order, so a burst of failures among them may well be those inputs' own.
  const found = tally.cases?.size
    ? undefined
    : findOutage(tally.timeline, (labels) => sizes.get(labelsKey(labels)) ?? 0);
  return {
    scopes: parts.map(({ labels, groups }): Scope => {
      const group = sumOf(groups);
      const scope = scopeOf(labels, group);
      const failed = found?.failed.get(labelsKey(labels));
      const rest = failed && withoutFailed(scope, group, failed);
      return rest ? { ...scope, without_outage: rest } : scope;
    }),
    segments: segments.map(segmentOf),
    ...(tally.cases?.size && { case_values: withClusters(summarizeCases(tally.cases), tally.caseClusters) }),
    ...(tally.clustered > 0 && { clustered: tally.clustered }),
    ...(found && { outage: found.outage }),
    ...(tally.estimatedCosts > 0 && { estimated_costs: tally.estimatedCosts }),
  };
}

/** `fields` are those besides the route that get a scope for each value. */
export function summarizeObservations(observations: Iterable<Observation>, fields: readonly string[] = []): Summary {
  const tally = createTally(fields);
  for (const observation of observations) addObservation(tally, observation);
  return summarize(tally);
}

function sumOf(groups: Group[]): Group {
  return groups.length === 1 ? (groups[0] as Group) : groups.reduce(mergeGroup, createGroup());
}

function segmentsBy(field: string, segments: LabelledGroup[]): Parts[] {
  const byValue = new Map<string, Group[]>();
  for (const { labels, group } of segments) {
    const value = labels[field];
    if (value !== undefined) getOrCreate(byValue, value, () => []).push(group);
  }
  return sortedEntries(byValue).map(([value, groups]) => ({ labels: { [field]: value }, groups }));
}

function segmentOf({ labels, group }: LabelledGroup): Segment {
  const measures = sortedEntries(group.measures).map(([name, of]) => [name, { count: of.count, sum: sumsOf(of).sum }]);
  return { labels, requests: group.requests, measures: Object.fromEntries(measures) };
}

/** Clusters are numbered, since a session's id does not belong in a report. */
function withClusters(groups: CaseValues[], clusters: Map<string, string>): CaseValues[] {
  if (clusters.size === 0) return groups;
  const numbers = new Map<string, number>();
  const numberOf = (name: string | undefined): number | null =>
    name === undefined ? null : getOrCreate(numbers, name, () => numbers.size);
  return groups.map((group) => ({ ...group, clusters: group.ids.map((id) => numberOf(clusters.get(id))) }));
}
