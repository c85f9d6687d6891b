import type { Labels, Observation } from '../observation.ts';
import { addTo, type ExactSum, totalOf } from './exact-sum.ts';
import { forEachMeasure } from './group.ts';
import { getOrCreate, sortedEntries } from './maps.ts';
import type { CaseValues } from './summary.ts';

/** Counted once for each combination of labels that a case appears with. It bounds the size of a report. */
export const MAX_PAIRED_CASES = 25_000;

type CaseSums = Map<string, { count: number; sum: ExactSum }>;

/** The running per-case sums, by a key made of the labels and then by case id. */
export interface CaseTally {
  size: number;
  byLabels: Map<string, Map<string, CaseSums>>;
}

export function addCase(tally: CaseTally, id: string, labels: Labels, observation: Observation): void {
  forEachMeasure(observation, sumsOf(tally, JSON.stringify(labels), id), (sums, measure, value) =>
    addParts(sums, measure, 1, [value]),
  );
}

export function mergeCases(target: CaseTally, source: CaseTally): void {
  for (const [key, cases] of source.byLabels) {
    for (const [id, sums] of cases) {
      const into = sumsOf(target, key, id);
      for (const [measure, { count, sum }] of sums) addParts(into, measure, count, sum);
    }
  }
}

export function summarizeCases({ byLabels }: CaseTally): CaseValues[] {
  return sortedEntries(byLabels).map(([key, unsorted]) => {
    const cases = sortedEntries(unsorted);
    const measures = [...new Set(cases.flatMap(([, sums]) => [...sums.keys()]))].sort();
    const meansOf = (measure: string): (number | null)[] =>
      cases.map(([, sums]) => {
        const entry = sums.get(measure);
        return entry ? Number((totalOf(entry.sum) / entry.count).toPrecision(7)) : null;
      });
    return {
      labels: JSON.parse(key) as Labels,
      ids: cases.map(([id]) => id),
      values: Object.fromEntries(measures.map((measure) => [measure, meansOf(measure)])),
    };
  });
}

function sumsOf(tally: CaseTally, key: string, id: string): CaseSums {
  const cases = getOrCreate(tally.byLabels, key, () => new Map<string, CaseSums>());
  if (!cases.has(id)) tally.size += 1;
  return getOrCreate(cases, id, () => new Map());
}

function addParts(sums: CaseSums, measure: string, count: number, parts: ExactSum): void {
  const entry = getOrCreate(sums, measure, () => ({ count: 0, sum: [] }));
  entry.count += count;
  for (const part of parts) addTo(entry.sum, part);
}
