import { plural } from '../../../base/text/words.ts';
import type { Report } from '../../../report/report.ts';
import { byConcern, isUnpriced, MODEL_CALL } from '../../../trace/task.ts';
import type { TraceCard } from '../../../trace/trace-card.ts';
import { observationsOf } from '../../view/moves.ts';
import { reasonOfTask } from '../../view/tasks.ts';
import type { Row } from './rows.ts';

export const TASK_STATES = ['failed', 'loop risk', 'passed'];

export function taskRows({ trace_cards = [] }: Pick<Report, 'trace_cards'>): Row<TraceCard>[] {
  return trace_cards.toSorted(byConcern).map((card, key) => {
    const { task_id, route, events, success, failed_evaluators, loop_risk } = card;
    const labels = { ...card.labels, ...(route !== undefined && { route }) };
    const unpriced = events.filter(isUnpriced).length;
    return {
      key,
      item: card,
      id: task_id,
      labels,
      states: [success && !failed_evaluators ? 'passed' : 'failed', ...(loop_risk ? ['loop risk'] : [])],
      urgency: key,
      reason: reasonOfTask(card),
      figures: {
        steps: events.filter(({ event_type }) => event_type === MODEL_CALL).length,
        latency_ms: card.total_latency_ms ?? undefined,
        cost_usd: card.total_cost_usd ?? undefined,
        wasted_cost_usd: card.wasted_cost_usd ?? undefined,
      },
      gaps: { cost_usd: unpriced > 0 ? `${plural(unpriced, 'call')} not priced` : undefined },
      observations: observationsOf(card),
      texts: () => [
        card.outcome,
        ...events.flatMap(({ name, model, error }) => [name, model, error]),
        ...Object.entries(failed_evaluators ?? {}).flat(),
      ],
    };
  });
}
