import type { VNode } from 'preact';
import type { CaseResult } from '../../../../report/case-result.ts';
import type { Report } from '../../../../report/report.ts';
import type { TraceCard } from '../../../../trace/trace-card.ts';
import type { Row } from '../../figures/rows.ts';

/** What a section shows of a report. `undefined` leaves it out, where the report has no data for it. */
export type Content = { title: string; lead?: string; body: VNode } | undefined;

/** A report with its rows, which are worked out once for the verdict and the tables. */
export interface Shown {
  report: Report;
  cases: Row<CaseResult>[];
  tasks: Row<TraceCard>[];
}
