import { compareText } from '../../../base/text/words.ts';
import { measureOf } from '../../../measure/metrics/measures.ts';
import type { Labels, Observation } from '../../../measure/observation.ts';
import { meanIn } from '../../../measure/values.ts';
/** What a case and a task have in common, so that one table serves both. */
export interface Row<Item = unknown> {
  key: number;
  item: Item;
  id: string;
  labels: Labels;
  /** What the Result filter finds it by: its status first, then such as "newly failing". */
  states: string[];
  /** Those of the states that its row shows, if not all. */
  badges?: string[];
  /** The lowest comes first. */
  urgency: number;
  /** Why it did not pass. */
  reason?: string | undefined;
  /** By measure. */
  figures: Record<string, number | undefined>;
  /** Under a finding: what it had in the baseline, and its place among the rows behind the finding. */
  earlier?: Record<string, number>;
  rank?: number;
  /** How a figure was made from its repeats, such as "highest of 3". */
  notes?: Record<string, string | undefined>;
  /** The figures that leave something out, and what. */
  gaps?: Record<string, string | undefined>;
  /** What the checks saw of it. Empty if they left it out. */
  observations: Observation[];
  /** All of its text, for a search. */
  texts(): (string | undefined)[];
}

/** An empty value filters nothing. */
export interface RowFilter {
  search: string;
  state: string;
  labels: Labels;
}

export interface RowOrder {
  /** `status`, `id`, `rank`, a label or a measure. */
  column: string;
  descending: boolean;
}

/** Worked out at the first search, which keeps a large report quick to open. */
const searchable = new WeakMap<Row, string>();

/** Every word of the search has to occur. */
export function filterRows<T extends Row>(rows: T[], { search, state, labels }: RowFilter): T[] {
  const words = search.toLowerCase().split(/\s+/).filter(Boolean);
  const wanted = Object.entries(labels).filter(([, value]) => value !== '');
  return rows.filter(
    (row) =>
      (state === '' || row.states.includes(state)) &&
      wanted.every(([field, value]) => row.labels[field] === value) &&
      words.every((word) => searchableOf(row).includes(word)),
  );
}

function searchableOf(row: Row): string {
  const text = searchable.get(row) ?? [row.id, ...Object.values(row.labels), ...row.texts()].join('\n').toLowerCase();
  searchable.set(row, text);
  return text;
}

/** What was not measured comes last, in either direction. */
export function sortRows<T extends Row>(rows: T[], { column, descending }: RowOrder): T[] {
  const direction = descending ? -1 : 1;
  return rows
    .map((row) => ({ row, value: sortKeyOf(row, column) }))
    .sort(({ value: a }, { value: b }) => {
      if (a === undefined || b === undefined) return Number(a === undefined) - Number(b === undefined);
      return direction * (typeof a === 'number' ? a - Number(b) : compareText(a, String(b)));
    })
    .map(({ row }) => row);
}

function sortKeyOf(row: Row, column: string): string | number | undefined {
  if (column === 'status') return row.urgency;
  if (column === 'rank' && row.rank !== undefined) return row.rank;
  if (measureOf(column)) return figureOf(row, column);
  // Padded, so that case-2 comes before case-10.
  return (column === 'id' ? row.id : row.labels[column])
    ?.toLowerCase()
    .replace(/\d+/g, (digits) => digits.padStart(20, '0'));
}

/** One of its own figures, or else the mean of a measure over its repeats. */
export function figureOf(row: Row, measure: string): number | undefined {
  return measure in row.figures ? row.figures[measure] : meanIn(row.observations, measure);
}
