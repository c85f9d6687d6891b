import { compareText } from '../../../base/text/words.ts';
import { mainReasonOf } from '../../../contract/report/case-reason.ts';
import type { CaseChange, CaseResult, CaseStatus } from '../../../contract/report/case-result.ts';
import { resultKey } from '../../../contract/report/case-result.ts';
import type { Report } from '../../../contract/report/report.ts';
import { describeStep } from './transcript.ts';

export interface CaseRow {
  key: number;
  result: CaseResult;
  change?: CaseChange['change'];
  reason?: string;
  /** All of its text in lower case, so that a search costs one scan. */
  searchable: string;
}

export interface CaseFilter {
  search: string;
  /** A status or a change. Empty for any, as is `model`. */
  state: string;
  model: string;
}

export type CaseColumn = keyof typeof SORT_KEYS;

export interface CaseOrder {
  column: CaseColumn;
  descending: boolean;
}

const URGENCY: Record<CaseStatus, number> = { errored: 1, failed: 2, unscored: 3, passed: 5 };

const SORT_KEYS = {
  status: ({ change, result }) => (change ? { 'newly-failing': 0, 'newly-fixed': 4 }[change] : URGENCY[result.status]),
  // Padded, so that case-2 comes before case-10.
  id: ({ result }) => result.id.toLowerCase().replace(/\d+/g, (digits) => digits.padStart(20, '0')),
  model: ({ result }) => result.model,
  quality: ({ result }) => result.quality ?? null,
  latency_ms: ({ result }) => result.latency_ms ?? null,
  cost_usd: ({ result }) => result.cost_usd ?? null,
} satisfies Record<string, (row: CaseRow) => string | number | null>;

export function caseRows({ cases = [], case_changes = [] }: Pick<Report, 'cases' | 'case_changes'>): CaseRow[] {
  const changes = new Map(case_changes.map((one) => [resultKey(one), one.change]));
  return cases.map((result, key) => {
    const { id, model, status, prompt, response, error, reasons = {}, baseline } = result;
    const texts = [
      id,
      model,
      result.variant,
      ...(result.steps ?? []).map(describeStep),
      prompt,
      response,
      baseline?.response,
      error,
      ...Object.values(reasons),
    ];
    return {
      key,
      result,
      change: changes.get(resultKey(result)),
      reason: status === 'passed' ? undefined : mainReasonOf(result),
      searchable: texts.join('\n').toLowerCase(),
    };
  });
}

/** Every word of the search has to occur. */
export function filterCases(rows: CaseRow[], { search, state, model }: CaseFilter): CaseRow[] {
  const words = search.toLowerCase().split(/\s+/);
  return rows.filter(
    ({ result, change, searchable }) =>
      (state === '' || state === result.status || state === change) &&
      (model === '' || model === result.model) &&
      words.every((word) => searchable.includes(word)),
  );
}

/** What was not measured comes last, in either direction. */
export function sortCases(rows: CaseRow[], { column, descending }: CaseOrder): CaseRow[] {
  const direction = descending ? -1 : 1;
  return rows
    .map((row) => ({ row, value: SORT_KEYS[column](row) }))
    .sort(({ value: a }, { value: b }) => {
      if (a === null || b === null) return Number(a === null) - Number(b === null);
      return direction * (typeof a === 'number' ? a - Number(b) : compareText(a, String(b)));
    })
    .map(({ row }) => row);
}
