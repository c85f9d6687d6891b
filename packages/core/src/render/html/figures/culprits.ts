import { isJudgement, measureOf } from '../../../measure/metrics/measures.ts';
import { metricOf } from '../../../measure/metrics/metrics.ts';
import { valuesIn } from '../../../measure/values.ts';
import type { CaseResult } from '../../../report/case-result.ts';
import type { Check } from '../../../report/check.ts';
import { countOutcome, PREFERENCE } from '../../../report/preference.ts';
import type { TraceCard } from '../../../trace/trace-card.ts';
import { movesOf } from '../../view/moves.ts';
import { type Row, type RowOrder, sortRows } from './rows.ts';

/** The rows behind a finding. */
export interface Culprits<T> {
  /** The worst first. */
  rows: T[];
  order: RowOrder;
  /** The figure that they were picked by, unless their result says it. */
  measure?: string;
}

type CaseFields = Partial<Pick<CaseResult, 'unmet' | 'repeats' | 'failed' | 'preferences'>>;
type Test = (row: Row, result: CaseFields) => boolean;

const isIn =
  (...states: string[]): Test =>
  (row) =>
    states.some((state) => row.states.includes(state));

/** The checks and measures whose rows are known by their result. */
const BY_RESULT = new Map<string, Test>([
  ['failed_cases', (row, { failed }) => row.states.includes('failed') || (row.states.includes('unscored') && !!failed)],
  ['errored_cases', isIn('errored')],
  ['undecided_cases', isIn('unscored')],
  ['scored', isIn('unscored')],
  ['newly_failing', isIn('newly failing')],
  ['newly_failing_cases', isIn('newly failing', 'unconfirmed')],
  ['required_evaluators', (row, { unmet }) => Boolean(unmet ?? failedEvaluatorsOf(row))],
  ['min_passes', (_, { repeats }) => repeats?.needed !== undefined && repeats.passed < repeats.needed],
  [PREFERENCE, (_, { preferences = [] }) => countOutcome(preferences, 'loss') > 0],
  ['passed', isIn('failed', 'errored', 'unscored')],
  ['error', (row) => valuesIn(row.observations, 'error').includes(1)],
  ['success', (row) => valuesIn(row.observations, 'error').includes(1)],
]);

const BY_STATUS: RowOrder = { column: 'status', descending: false };

export function culpritsOf<T extends Row>(check: Check, all: T[]): Culprits<T> {
  const scope = Object.entries(check.labels);
  const within = all.filter(
    (row) => row.observations.length > 0 && scope.every(([field, value]) => row.labels[field] === value),
  );
  const { measure } = metricOf(check.metric);
  const byResult =
    BY_RESULT.get(measure) ??
    (isJudgement(measure) && within.some(failedEvaluatorsOf) ? failedEvaluatorsOf : undefined);
  const moved = movedRows(check, within);
  if (byResult) {
    const rows = (moved ?? within).filter((row) => byResult(row, row.item as CaseFields));
    return { rows: sortRows(rows, BY_STATUS), order: BY_STATUS };
  }
  if (moved) return { rows: moved, order: { column: 'rank', descending: false }, measure };
  // An earlier release kept no values of the baseline's cases, and the highest need not be those that rose.
  if (check.kind === 'regression' && within.some(({ item }) => (item as CaseResult).baseline?.status))
    return { rows: [], order: BY_STATUS };

  const order = { column: measure, descending: isTooHigh(check) };
  const rows = measureOf(measure)
    ? within.filter((row) => valuesIn(row.observations, measure).some((value) => isAtFault(value, check)))
    : [];
  const shown = rows.map((row) => withFigureOf(check, row));
  return { rows: sortRows(shown, order), order, measure };
}

function movedRows<T extends Row>(check: Check, rows: T[]): T[] | undefined {
  const { measure } = metricOf(check.metric);
  const byItem = new Map(rows.map((row) => [row.item as CaseResult | TraceCard, row]));
  return movesOf(check, [...byItem.keys()])?.flatMap(({ item, before }, rank) => {
    const row = byItem.get(item);
    return row ? { ...row, rank, earlier: { [measure]: before } } : [];
  });
}

/** Of a case's repeats, the figure that compares with the check's: their total, or the call that broke the limit. */
function withFigureOf<T extends Row>(check: Check, row: T): T {
  const { measure, statistic } = metricOf(check.metric);
  const values = valuesIn(row.observations, measure);
  if (values.length < 2 || statistic === 'mean') return row;
  const [kind, figure] =
    statistic === 'sum'
      ? ['total', values.reduce((sum, value) => sum + value)]
      : isTooHigh(check)
        ? ['highest', Math.max(...values)]
        : ['lowest', Math.min(...values)];
  return {
    ...row,
    figures: { ...row.figures, [measure]: figure },
    notes: { ...row.notes, [measure]: `${kind} of ${values.length}` },
  };
}

/** A task keeps no scores, only the reasons of the evaluators that it failed. */
function failedEvaluatorsOf({ item }: Row): TraceCard['failed_evaluators'] {
  return (item as Partial<TraceCard>).failed_evaluators;
}

function isTooHigh({ bound, metric }: Check): boolean {
  return bound ? bound === 'max' : metricOf(metric).worse === 'higher';
}

/** Past the limit, or past the baseline's figure. Every part of a total has a share in it. */
function isAtFault(value: number, check: Check): boolean {
  const reference = check.limit ?? check.baseline;
  if (metricOf(check.metric).statistic === 'sum' || typeof reference !== 'number')
    return !isTooHigh(check) || value > 0;
  return isTooHigh(check) ? value > reference : value < reference;
}
