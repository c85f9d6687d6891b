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
  return (labels, measure, column = 'values') => {
    const before = caseMeans(earlier.get(labelsKey(labels)) ?? [], measure, column);
    const after = caseMeans(later.get(labelsKey(labels)) ?? [], measure, column);
    const common = [...before.keys()].filter((id) => after.has(id));
    const shared = isJudgement(measure) ? common.filter((id) => !eased.has(id)) : common;
    if (shared.length === 0 || common.length < MIN_SHARED * Math.min(before.size, after.size)) return undefined;
    return {
      before: shared.map((id) => before.get(id) ?? 0),
      after: shared.map((id) => after.get(id) ?? 0),
      cases: { before: before.size, after: after.size },
      ...(clusters.size > 0 && { units: unitsOf(shared, clusters) }),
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

/** A case is one unit, however often and on however many models it ran. */
export function caseMeans(groups: CaseValues[], measure: string, column: Column): Map<string, number> {
  const totals = new Map<string, { sum: number; count: number }>();
  for (const group of groups) {
    const values = group[column]?.[measure] ?? group.values[measure];
    for (const [index, id] of group.ids.entries()) {
      const value = values?.[index];
      if (typeof value !== 'number') continue;
      const total = getOrCreate(totals, id, () => ({ sum: 0, count: 0 }));
      total.sum += value;
      total.count += 1;
    }
  }
  return new Map([...totals].map(([id, { sum, count }]) => [id, sum / count]));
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
