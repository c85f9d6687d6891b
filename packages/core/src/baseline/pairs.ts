import type { Labels } from '../observation.ts';
import { getOrCreate } from '../summary/maps.ts';
import { labelsKey } from '../summary/scope.ts';
import type { CaseValues, Summary } from '../summary/summary.ts';

/** One value per case that both sides have, in the same order. */
export interface Pairs {
  before: number[];
  after: number[];
  /** Neither side has a case that the other lacks. */
  complete: boolean;
}

export type FindPairs = (labels: Labels, measure: string) => Pairs | undefined;

/** With fewer cases in common, the ids name requests and not cases, and pairing would discard most of the data. */
const MIN_SHARED = 0.5;

export function pairFinder(baseline: Summary, candidate: Summary): FindPairs {
  const [earlier, later] = [byScope(baseline), byScope(candidate)];
  return (labels, measure) => {
    const before = caseMeans(earlier.get(labelsKey(labels)) ?? [], measure);
    const after = caseMeans(later.get(labelsKey(labels)) ?? [], measure);
    const shared = [...before.keys()].filter((id) => after.has(id));
    if (shared.length === 0 || shared.length < MIN_SHARED * Math.min(before.size, after.size)) return undefined;
    return {
      before: shared.map((id) => before.get(id) ?? 0),
      after: shared.map((id) => after.get(id) ?? 0),
      complete: shared.length === Math.max(before.size, after.size),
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
function caseMeans(groups: CaseValues[], measure: string): Map<string, number> {
  const totals = new Map<string, { sum: number; count: number }>();
  for (const { ids, values } of groups) {
    for (const [index, id] of ids.entries()) {
      const value = values[measure]?.[index];
      if (typeof value !== 'number') continue;
      const total = getOrCreate(totals, id, () => ({ sum: 0, count: 0 }));
      total.sum += value;
      total.count += 1;
    }
  }
  return new Map([...totals].map(([id, { sum, count }]) => [id, sum / count]));
}
