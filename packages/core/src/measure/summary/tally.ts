import { GateError } from '../../base/errors.ts';
import { getOrCreate } from '../../base/maps.ts';
import { quickHashOf } from '../../base/quick-hash.ts';
import { groupDigits } from '../../base/text/words.ts';
import type { Labels, Observation } from '../observation.ts';
import { addCase, type CaseTally, MAX_PAIRED_CASES, mergeCases } from './case-tally.ts';
import { addToGroup, createGroup, type Group, mergeGroup } from './group.ts';
import { tagOf } from './tag.ts';
import { addFailure, addSuccess, createTimeline, mergeTimeline, type Timeline } from './timeline.ts';

export const MAX_VALUES_PER_FIELD = 10_000;
/** The last that a `Date` can hold. */
const LATEST_TIME = 8.64e15;

type ByValue<T> = Map<string | undefined, T>;

/**
 * The running state of a stream of observations. It is plain data, so it can cross threads, and merging tallies
 * gives exactly the result of one tally over all their observations.
 */
export interface Tally {
  /** The fields besides the route that get a scope for each value. */
  fields: string[];
  /** By route and then model. The scopes for all traffic, routes and models are sums of these. */
  segments: ByValue<ByValue<Group>>;
  /** By field and then value, for the other fields. */
  cohorts: Map<string, ByValue<Group>>;
  /** Dropped once an observation has no case id, or the cases pass their cap. */
  cases: CaseTally | undefined;
  /** By case id, for as long as `cases` is kept. */
  caseClusters: Map<string, string>;
  timeline: Timeline;
  estimatedCosts: number;
  clustered: number;
}

export function createTally(fields: readonly string[] = []): Tally {
  return {
    fields: [...fields],
    segments: new Map(),
    cohorts: new Map(fields.filter((field) => field !== 'model').map((field) => [field, new Map()])),
    cases: { size: 0, byLabels: new Map() },
    caseClusters: new Map(),
    timeline: createTimeline(),
    estimatedCosts: 0,
    clustered: 0,
  };
}

export function addObservation(tally: Tally, observation: Observation): void {
  const { labels, case_id, cluster, timestamp } = observation;
  const tag = tagOf(observation);
  const time = timestamp !== undefined && Math.abs(timestamp) <= LATEST_TIME ? timestamp : undefined;
  // Cases are compared in pairs, whatever their order.
  const unpairedTime = case_id === undefined ? time : undefined;
  addToGroup(segmentOf(tally, labels.route, labels.model), observation, tag, unpairedTime);
  for (const [field, groups] of tally.cohorts) {
    const value = labels[field];
    if (typeof value !== 'string') continue;
    addToGroup(groups.get(value) ?? entryOf(groups, field, value, createGroup), observation, tag, unpairedTime);
  }
  if (observation.cost_estimated) tally.estimatedCosts += 1;

  if (cluster !== undefined) tally.clustered += 1;
  if (time !== undefined) {
    if (observation.status === 'error') addFailure(tally.timeline, time, scopeLabels(tally, labels), observation, tag);
    else addSuccess(tally.timeline, time);
  }
  if (!tally.cases) return;
  if (case_id !== undefined && cluster !== undefined) placeCase(tally, case_id, aliasOf(cluster));
  if (case_id !== undefined) addCase(tally.cases, case_id, scopeLabels(tally, labels), observation);
  if (case_id === undefined || tally.cases.size > MAX_PAIRED_CASES) tally.cases = undefined;
}

export function mergeTally(target: Tally, source: Tally): Tally {
  for (const [route, models] of source.segments) {
    for (const [model, group] of models) mergeGroup(segmentOf(target, route, model), group);
  }
  for (const [field, groups] of target.cohorts) {
    for (const [value, group] of source.cohorts.get(field) ?? []) {
      mergeGroup(entryOf(groups, field, value, createGroup), group);
    }
  }
  target.estimatedCosts += source.estimatedCosts;
  target.clustered += source.clustered;
  mergeTimeline(target.timeline, source.timeline);
  for (const [id, cluster] of source.caseClusters) placeCase(target, id, cluster);
  if (target.cases && source.cases) mergeCases(target.cases, source.cases);
  if (!source.cases || (target.cases?.size ?? 0) > MAX_PAIRED_CASES) target.cases = undefined;
  return target;
}

/** At least this many groups, which take a few kilobytes each. */
export function groupsIn({ segments, cohorts }: Tally): number {
  return [segments, ...cohorts.values()].reduce((sum, { size }) => sum + size, 0);
}

function segmentOf(tally: Tally, route: string | undefined, model: string | undefined): Group {
  const known = tally.segments.get(route)?.get(model);
  if (known) return known;
  const models = entryOf(tally.segments, 'route', route, (): ByValue<Group> => new Map());
  return entryOf(models, 'model', model, createGroup);
}

function entryOf<T>(entries: ByValue<T>, field: string, value: string | undefined, create: () => T): T {
  const entry = getOrCreate(entries, value, create);
  if (entries.size > MAX_VALUES_PER_FIELD && entries.size - Number(entries.has(undefined)) > MAX_VALUES_PER_FIELD) {
    throw new GateError(
      `"${field}" has more than ${groupDigits(MAX_VALUES_PER_FIELD)} values, such as "${value}", so it looks like an id. ` +
        'Group by a field with fewer values, such as a route template (/users/:id) in place of a path.',
    );
  }
  return entry;
}

function scopeLabels({ fields }: Tally, labels: Labels): Labels {
  const kept: Labels = labels.route === undefined ? {} : { route: labels.route };
  for (const field of fields) if (typeof labels[field] === 'string') kept[field] = labels[field];
  return kept;
}

/** A shard's report holds its tally, where a session's id does not belong. */
function aliasOf(cluster: string): string {
  return `${quickHashOf(cluster)} ${quickHashOf(`-${cluster}`)}`;
}

/** A case that ran in several clusters counts in the first by alias, whichever came first in the records. */
function placeCase({ caseClusters }: Tally, id: string, cluster: string): void {
  if (cluster <= (caseClusters.get(id) ?? cluster)) caseClusters.set(id, cluster);
}
