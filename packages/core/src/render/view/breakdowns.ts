// The tables that say where an eval's or an agent's cost, time and quality went.

import { groupBy } from '../../base/maps.ts';
import { groupDigits } from '../../base/text/words.ts';
import { formatValue } from '../../measure/metrics/format.ts';
import { metricOf, metricsOfMeasure } from '../../measure/metrics/metrics.ts';
import { describeLabels } from '../../measure/summary/scope.ts';
import { valuesIn } from '../../measure/values.ts';
import type { CaseResult } from '../../report/case-result.ts';
import type { Report } from '../../report/report.ts';
import { byConcern } from '../../trace/task.ts';
import { numeric, type Table, text } from './blocks.ts';
import { titleOf } from './tables.ts';

const ATTRIBUTED = ['requests', 'avg_quality', 'avg_latency_ms', 'total_cost_usd'].map(metricOf);
const MOST_EXPENSIVE_CASES = 5;
const TIMES_THE_MEDIAN = 3;
const RETRIEVAL = Object.entries({
  answer_coverage: 'Coverage',
  keyword_faithfulness: 'Faithfulness',
  context_tokens: 'Context tokens',
  context_efficiency: 'Context efficiency',
  unused_context: 'Unused',
  repeated_context: 'Repeated',
  missing_citation: 'Missing citation',
}).flatMap(([measure, title]) =>
  metricsOfMeasure(measure).flatMap(({ statistic, unit }) => (statistic === 'mean' ? { measure, title, unit } : [])),
);

/** Routes and models have tables of their own, and a label with one value would repeat all traffic. */
export function labelTable(report: Report): Table | undefined {
  const { subject, scopes } = report;
  if (subject !== 'eval') return undefined;
  const fields = scopes.map(({ labels }) => Object.keys(labels)[0] ?? 'route');
  const divides = (field = ''): boolean =>
    field !== 'route' && field !== 'model' && fields.indexOf(field) !== fields.lastIndexOf(field);
  return {
    columns: [text('Label'), ...ATTRIBUTED.map((metric) => numeric(titleOf(metric, report)))],
    rows: scopes
      .filter((_, index) => divides(fields[index]))
      .map(({ labels, metrics }) => ({
        cells: [describeLabels(labels), ...ATTRIBUTED.map(({ name, unit }) => formatValue(metrics[name], unit))],
      })),
  };
}

/** A result has the total of its repeats, but its latency, and any limit beside it, are those of one call. */
export function costOfCall({ cost_usd, observations }: CaseResult): number | undefined {
  return cost_usd && cost_usd / (valuesIn(observations, 'cost_usd').length || 1);
}

/** Only those that stand out from their model's usual case, since nobody acts on the others. */
export function expensiveCaseTable({ cases = [] }: Report): Table {
  const priced = cases.map((result) => ({ ...result, cost: costOfCall(result) ?? 0 })).filter(({ cost }) => cost > 0);
  const expensive = [...groupBy(priced, ({ model }) => model).values()]
    .flatMap((results) => {
      const median = results.map(({ cost }) => cost).sort((a, b) => a - b)[(results.length - 1) >> 1] ?? 0;
      return results.filter(({ cost }) => cost >= TIMES_THE_MEDIAN * median);
    })
    .sort((a, b) => b.cost - a.cost)
    .slice(0, MOST_EXPENSIVE_CASES);
  const ofCost = expensive.some(({ observations }) => observations.length > 1) ? 'Cost of a call' : 'Cost';
  return {
    columns: [text('Most expensive cases'), text('Model'), ...['Quality', 'Latency', ofCost].map(numeric)],
    rows: expensive.map(({ id, model, quality, latency_ms, cost }) => ({
      cells: [id, model, formatValue(quality, 'score'), formatValue(latency_ms, 'ms'), formatValue(cost, 'usd')],
    })),
  };
}

export function retrievalTable({ cases = [] }: Report): Table {
  const measuresOf = ({ observations }: CaseResult): Record<string, number> => observations[0]?.measures ?? {};
  return {
    columns: [text('Question'), text('Model'), ...RETRIEVAL.map(({ title }) => numeric(title))],
    rows: cases
      .filter((result) => 'unused_context' in measuresOf(result))
      .map((result) => ({
        cells: [
          result.id,
          result.model,
          ...RETRIEVAL.map(({ measure, unit }) => formatValue(measuresOf(result)[measure], unit)),
        ],
      })),
  };
}

/** A table may be cut short, so the failed tasks come first, then those that loop, then the most expensive. */
export function taskTable({ trace_cards = [] }: Report): Table {
  const cards = trace_cards.toSorted(byConcern);
  const figures = ['Cost', 'Wasted', 'Latency', 'Tokens', 'Retries', 'Failed tools', 'Cache hits', 'Repeats'];
  return {
    columns: [text('Task'), text('Outcome'), ...figures.map(numeric), text('Loop risk')],
    rows: cards.map(({ input_tokens, output_tokens, ...card }) => ({
      cells: [
        card.task_id,
        card.success && !card.failed_evaluators ? 'success' : 'failed',
        formatValue(card.total_cost_usd, 'usd'),
        formatValue(card.wasted_cost_usd, 'usd'),
        formatValue(card.total_latency_ms, 'ms'),
        formatValue(input_tokens === null ? output_tokens : input_tokens + (output_tokens ?? 0), 'count'),
        ...[card.retry_count, card.failed_tool_call_count, card.cache_hit_count, card.repeated_step_count].map(
          groupDigits,
        ),
        card.loop_risk ? 'yes' : 'no',
      ],
    })),
  };
}
