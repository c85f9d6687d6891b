import { getOrCreate } from '../../base/maps.ts';
import { isJudgement } from '../../measure/metrics/measures.ts';
import type { Labels } from '../../measure/observation.ts';
import { labelsKey } from '../../measure/summary/scope.ts';
import type { CaseValues, Summary } from '../../measure/summary/summary.ts';

/** One value per case that both sides have, in the same order. */
export interface Pairs {
  before: number[];
  after: number[];
  /** How many cases each side has, the shared ones included. */
  cases: { before: number; after: number };
  /** The positions of the cases that form each unit, where some share a cluster. */
  units?: number[][];
}

/** A case's value is the mean of its repeats, or on request the slowest of them. */
export type FindPairs = (labels: Labels, measure: string, column?: Column) => Pairs | undefined;

type Column = 'values' | 'slowest';

/** With fewer cases in common, the ids name requests and not cases, and pairing would discard most of the data. */
const MIN_SHARED = 0.5;

/** The scores of the `eased` cases are left out, or an easier test could hide a worse answer elsewhere. */
export function pairFinder(baseline: Summary, candidate: Summary, eased = new Set<string>()): FindPairs {
  const [earlier, later] = [byScope(baseline), byScope(candidate)];
  const clusters = clustersOf(candidate);
  const scopes = new Map<string, LinedUp>();
  return (labels, measure, column = 'values') => {
    const key = labelsKey(labels);
    const lined = getOrCreate(scopes, key, () => lineUpCases(earlier.get(key) ?? [], later.get(key) ?? []));
    const { ids } = lined;
    const before = caseMeans(lined.before, ids.length, measure, column);
    const after = caseMeans(lined.after, ids.length, measure, column);
    const common = before.measured.filter((place) => after.has(place));
    const shared = isJudgement(measure) ? common.filter((place) => !eased.has(ids[place] ?? '')) : common;
    const cases = { before: before.measured.length, after: after.measured.length };
    if (shared.length === 0 || common.length < MIN_SHARED * Math.min(cases.before, cases.after)) return undefined;
    const sharedIds = (): string[] => shared.map((place) => ids[place] ?? '');
    return {
      before: shared.map(before.meanAt),
      after: shared.map(after.meanAt),
      cases,
      ...(clusters.size > 0 && { units: unitsOf(sharedIds(), clusters) }),
    };
  };
}

function byScope({ case_values = [] }: Summary): Map<string, CaseValues[]> {
  const scopes = new Map<string, CaseValues[]>();
  for (const cases of case_values) {
    const memberOf = [{}, ...Object.entries(cases.labels).map(([field, value]) => ({ [field]: value }))];
    for (const labels of memberOf) getOrCreate(scopes, labelsKey(labels), () => []).push(cases);
  }
  return scopes;
}

/** A group of cases, with the place of each among the `ids` of its scope. */
interface Placed {
  group: CaseValues;
  places: number[];
}

interface LinedUp {
  ids: string[];
  before: Placed[];
  after: Placed[];
}

/** Ids are looked up once for a scope, and not again for each of its measures. */
function lineUpCases(before: CaseValues[], after: CaseValues[]): LinedUp {
  const places = new Map<string, number>();
  const place = (group: CaseValues): Placed => ({
    group,
    places: group.ids.map((id) => getOrCreate(places, id, () => places.size)),
  });
  return { before: before.map(place), after: after.map(place), ids: [...places.keys()] };
}

interface CaseMeans {
  /** The places of the cases that have the measure. */
  measured: number[];
  has(place: number): boolean;
  meanAt(place: number): number;
}

/** A case is one unit, however often and on however many models it ran. */
function caseMeans(groups: Placed[], size: number, measure: string, column: Column): CaseMeans {
  const [sums, counts] = [new Float64Array(size), new Uint32Array(size)];
  const measured: number[] = [];
  for (const { group, places } of groups) {
    const values = group[column]?.[measure] ?? group.values[measure];
    places.forEach((place, index) => {
      const value = values?.[index];
      if (typeof value !== 'number') return;
      if (counts[place] === 0) measured.push(place);
      sums[place] = (sums[place] ?? 0) + value;
      counts[place] = (counts[place] ?? 0) + 1;
    });
  }
  return {
    measured,
    has: (place) => counts[place] !== 0,
    meanAt: (place) => (sums[place] ?? 0) / (counts[place] ?? 1),
  };
}

export function meansById(groups: CaseValues[], measure: string): Map<string, number> {
  const { ids, before } = lineUpCases(groups, []);
  const { measured, meanAt } = caseMeans(before, ids.length, measure, 'values');
  return new Map(measured.map((place) => [ids[place] ?? '', meanAt(place)]));
}

/** One value for each unit: the mean of its cases, or their `total` over the usual size, which keeps the overall mean. */
export function byUnit(pairs: Pairs, as: 'mean' | 'total' = 'mean'): Pairs {
  const { units, before, after } = pairs;
  if (!units) return pairs;
  const join = (values: number[]): number[] =>
    units.map(
      (unit) =>
        unit.reduce((sum, at) => sum + (values[at] ?? 0), 0) /
        (as === 'mean' ? unit.length : values.length / units.length),
    );
  return { before: join(before), after: join(after), cases: pairs.cases };
}

function clustersOf({ case_values = [] }: Summary): Map<string, number> {
  const clusters = new Map<string, number>();
  for (const { ids, clusters: numbers = [] } of case_values) {
    for (const [at, cluster] of numbers.entries()) if (cluster !== null) clusters.set(ids[at] ?? '', cluster);
  }
  return clusters;
}

function unitsOf(ids: string[], clusters: Map<string, number>): number[][] {
  const units = new Map<number | string, number[]>();
  for (const [at, id] of ids.entries()) getOrCreate(units, clusters.get(id) ?? id, () => []).push(at);
  return [...units.values()];
}
