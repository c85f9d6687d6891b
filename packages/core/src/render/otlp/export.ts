import { GateError } from '../../base/errors.ts';
import { groupDigits } from '../../base/text/words.ts';
import type { ContentMode } from '../../measure/observation.ts';
import type { Report } from '../../report/report.ts';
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

/** Past this the request nears the longest string that JavaScript can hold. */
const MAX_SPANS = 250_000;

/** An eval's cases, or TraceCards, as spans with GenAI attribute names. */
export function toOtlp(report: Exportable, { start, contentMode }: OtlpOptions): OtlpRequest {
  const withText = contentMode === 'full';
  const apiModels = new Map(report.cases?.map(({ model, api_model }) => [model, api_model]));
  const traces = [
    ...(report.cases ?? []).flatMap((result) => tracesOfCase(result, start, withText)),
    ...(report.trace_cards ?? []).map((card) => traceOfCard(card, start, withText, apiModels)),
  ];
  if (traces.reduce((count, { spans }) => count + spans.length, 0) > MAX_SPANS) {
    throw new GateError(`one export holds at most ${groupDigits(MAX_SPANS)} spans. Export the input in parts.`);
  }
  return requestOf(traces, {
    'service.name': report.name ?? 'llm-gate',
    'vcs.ref.head.revision': report.provenance?.commit,
  });
}
