import { getOrCreate } from '../../base/maps.ts';
import type { Labels, Observation } from '../../measure/observation.ts';
import { summarizeObservations } from '../../measure/summary/summarize.ts';
import type { Segment, Summary } from '../../measure/summary/summary.ts';
import type { Recommendation } from '../../report/recommendation.ts';
import type { Report } from '../../report/report.ts';
import { errorClassOf, MODEL_CALL } from '../../trace/task.ts';
import type { TraceCard, TraceEvent } from '../../trace/trace-card.ts';

/** What every recommendation rests on. */
export interface Workload {
  report: Report;
  /** Of model calls, also where the report's own summary is of tasks. */
  calls: Summary;
}

export type Advisor = (evidence: Workload) => Recommendation[];

/** The sums of some calls. */
export type Totals = Pick<Segment, 'requests' | 'measures'>;

export function workloadOf(report: Report): Workload {
  if (report.subject !== 'tasks') return { report, calls: report };
  const calls = (report.trace_cards ?? []).flatMap((card) =>
    modelCallsOf(card).map((call) => observationOf(call, card)),
  );
  return { report, calls: summarizeObservations(calls, ['model']) };
}

export function modelCallsOf({ events }: TraceCard): TraceEvent[] {
  return events.filter(({ event_type }) => event_type === MODEL_CALL);
}

function observationOf(call: TraceEvent, { route }: TraceCard): Observation {
  const { model, success, error, cost_usd, input_tokens, output_tokens } = call;
  const labels: Labels = { ...(route !== undefined && { route }), ...(model !== undefined && { model }) };
  return {
    labels,
    status: success ? 'success' : 'error',
    error_type: errorClassOf(error),
    cost_usd,
    input_tokens,
    output_tokens,
  };
}

export function totalsByModel(segments: Segment[]): Map<string, Totals> {
  const models = new Map<string, Totals>();
  for (const { labels, requests, measures } of segments) {
    if (labels.model === undefined) continue;
    const totals = getOrCreate(models, labels.model, (): Totals => ({ requests: 0, measures: {} }));
    totals.requests += requests;
    for (const [name, { count, sum }] of Object.entries(measures)) {
      totals.measures[name] = { count: count + countOf(totals, name), sum: sum + sumOf(totals, name) };
    }
  }
  return models;
}

type Measured = Pick<Totals, 'measures'>;

export const countOf = ({ measures }: Measured, name: string): number => measures[name]?.count ?? 0;
export const sumOf = ({ measures }: Measured, name: string): number => measures[name]?.sum ?? 0;

export function meanOf(totals: Measured, name: string): number | undefined {
  return countOf(totals, name) > 0 ? sumOf(totals, name) / countOf(totals, name) : undefined;
}

export function confidenceFrom(samples: number): Recommendation['confidence'] {
  if (samples >= 100) return 'high';
  return samples >= 20 ? 'medium' : 'low';
}
