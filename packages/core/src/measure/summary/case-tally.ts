import { getOrCreate, sortedEntries } from '../../base/maps.ts';
import { measureOf } from '../metrics/measures.ts';
import type { Labels, Observation } from '../observation.ts';
import { isConfusion } from './confusion.ts';
import { addTo, type ExactSum, totalOf } from './exact-sum.ts';
import { forEachMeasure } from './group.ts';
import { toDigits } from './scope.ts';
import type { CaseValues } from './summary.ts';

/** Counted once for each combination of labels that a case appears with. It bounds the size of a report. */
export const MAX_PAIRED_CASES = 25_000;

type CaseSums = Map<string, CaseSum>;

interface CaseSum {
  count: number;
  sum: ExactSum;
  max: number;
}

/** The running per-case sums, by a key made of the labels and then by case id. */
export interface CaseTally {
  size: number;
  byLabels: Map<string, Map<string, CaseSums>>;
}

export function addCase(tally: CaseTally, id: string, labels: Labels, observation: Observation): void {
  forEachMeasure(observation, sumsOf(tally, JSON.stringify(labels), id), (sums, measure, value) =>
    addSum(sums, measure, { count: 1, sum: [value], max: value }),
  );
}

export function mergeCases(target: CaseTally, source: CaseTally): void {
  for (const [key, cases] of source.byLabels) {
    for (const [id, sums] of cases) {
      const into = sumsOf(target, key, id);
      for (const [measure, sum] of sums) addSum(into, measure, { ...sum, sum: [...sum.sum] });
    }
  }
}

export function summarizeCases({ byLabels }: CaseTally): CaseValues[] {
  return sortedEntries(byLabels).map(([key, unsorted]) => {
    const cases = sortedEntries(unsorted);
    const seen = new Set<string>();
    for (const [, sums] of cases) for (const measure of sums.keys()) seen.add(measure);
    const measures = [...seen].filter((measure) => !isConfusion(measure)).sort();
    const columnsOf = (some: string[], pick: (sum: CaseSum) => number): CaseValues['values'] => {
      const cell = (sum: CaseSum | undefined): number | null => (sum ? toDigits(pick(sum), 7) : null);
      return Object.fromEntries(some.map((measure) => [measure, cases.map(([, sums]) => cell(sums.get(measure)))]));
    };
    const repeatedDurations = measures.filter(
      (measure) => measureOf(measure)?.unit === 'ms' && cases.some(([, sums]) => (sums.get(measure)?.count ?? 0) > 1),
    );
    return {
      labels: JSON.parse(key) as Labels,
      ids: cases.map(([id]) => id),
      values: columnsOf(measures, ({ sum, count }) => totalOf(sum) / count),
      ...(repeatedDurations.length > 0 && { slowest: columnsOf(repeatedDurations, ({ max }) => max) }),
    };
  });
}

function sumsOf(tally: CaseTally, key: string, id: string): CaseSums {
  const cases = getOrCreate(tally.byLabels, key, () => new Map<string, CaseSums>());
  if (!cases.has(id)) tally.size += 1;
  return getOrCreate(cases, id, () => new Map());
}

/** The first sum of a measure is taken over, and not copied. */
function addSum(sums: CaseSums, measure: string, more: CaseSum): void {
  const entry = sums.get(measure);
  if (!entry) {
    sums.set(measure, more);
    return;
  }
  entry.count += more.count;
  entry.max = Math.max(entry.max, more.max);
  for (const part of more.sum) addTo(entry.sum, part);
}
