import type { ContentMode } from '../observation.ts';
import type { Report } from '../report/report.ts';
import { traceOfCard } from './card-spans.ts';
import { tracesOfCase } from './case-spans.ts';
import { type OtlpRequest, requestOf } from './request.ts';

export interface OtlpOptions {
  /** When the calls and tasks that have no time of their own began, in milliseconds since the epoch. */
  start: number;
  /** Default: `metadata-only`, whatever the report holds, since an export leaves for another system. */
  contentMode?: ContentMode;
}

export type Exportable = Pick<Report, 'name' | 'cases' | 'trace_cards'> & Partial<Pick<Report, 'provenance'>>;

/** An eval's cases, or TraceCards, as spans with GenAI attribute names. */
export function toOtlp(report: Exportable, { start, contentMode }: OtlpOptions): OtlpRequest {
  const withText = contentMode === 'full';
  const traces = [
    ...(report.cases ?? []).flatMap((result) => tracesOfCase(result, start, withText)),
    ...(report.trace_cards ?? []).map((card) => traceOfCard(card, start, withText)),
  ];
  return requestOf(traces, {
    'service.name': report.name ?? 'llm-gate',
    'vcs.ref.head.revision': report.provenance?.commit,
  });
}
