import { OWN } from '../../measure/fields/own-attributes.ts';
import { cardWithoutText, EMBEDDING, errorClassOf, isCall, MODEL_CALL, TOOL_CALL } from '../../trace/task.ts';
import type { TraceCard, TraceEvent } from '../../trace/trace-card.ts';
import { errorAttributes, measuredAttributes } from './call-attributes.ts';
import { modelAttributes, providerNameOf } from './model-attributes.ts';
import type { Draft, DraftTrace } from './request.ts';

/** The name that the API knows, by a suite's id for the model. */
type ApiModels = Map<string | undefined, string | undefined>;

const OPERATIONS = new Map([
  [MODEL_CALL, 'chat'],
  [EMBEDDING, 'embeddings'],
  [TOOL_CALL, 'execute_tool'],
  ['retrieval', 'retrieval'],
]);

/** A span for the task, and one under it for each event. Events without times are laid end to end. */
export function traceOfCard(whole: TraceCard, start: number, withText: boolean, apiModels: ApiModels): DraftTrace {
  const card = withText ? whole : cardWithoutText(whole);
  const places = new Map<string | undefined, number>();
  let clock = 0;
  const steps = card.events.map((event, index): Draft => {
    const offset = event.offset_ms ?? clock;
    clock = offset + (event.latency_ms ?? 0);
    const above = places.get(event.parent_id);
    // Under another model call it would read as the same call, reported twice.
    if (event.id !== undefined && !isCall(event)) places.set(event.id, index + 1);
    const step = stepOf(event, event.repeat_of ?? index, apiModels.get(event.model));
    return { ...step, offset, parent: above ?? 0, message: withText ? event.error : undefined };
  });
  return { start: card.timestamp ?? start, spans: [taskOf(card), ...steps] };
}

/** Its totals are not under `gen_ai.usage`, where a backend would add them to those of the calls. */
function taskOf(card: TraceCard): Omit<Draft, 'parent'> {
  const failed = card.outcome !== 'success';
  return {
    name: 'invoke_agent',
    offset: 0,
    duration: card.total_latency_ms ?? 0,
    failed,
    attributes: {
      'gen_ai.operation.name': 'invoke_agent',
      'gen_ai.provider.name': providerNameOf(card.events.find(isCall) ?? {}),
      ...errorAttributes(failed, errorClassOf(card.outcome)),
      [OWN.route]: card.route,
      [OWN.task_id]: card.task_id,
      [OWN.outcome]: card.outcome,
      [OWN.untimed]: card.total_latency_ms === null || undefined,
      'llm_gate.task.success': card.success,
      'llm_gate.task.cost_usd': card.total_cost_usd,
      'llm_gate.task.wasted_cost_usd': card.wasted_cost_usd,
      'llm_gate.task.retry_count': card.retry_count,
      'llm_gate.task.failed_tool_call_count': card.failed_tool_call_count,
      'llm_gate.task.cache_hit_count': card.cache_hit_count,
      'llm_gate.task.repeated_step_count': card.repeated_step_count,
      'llm_gate.task.loop_risk': card.loop_risk,
    },
  };
}

function stepOf(event: TraceEvent, firstOfItsKind: number, apiModel: string | undefined): Omit<Draft, 'offset'> {
  const operation = OPERATIONS.get(event.event_type) ?? event.event_type;
  return {
    name: `${operation} ${(isCall(event) && (apiModel ?? event.model)) || event.name}`,
    client: isCall(event),
    duration: event.latency_ms ?? 0,
    failed: !event.success,
    attributes: {
      'gen_ai.operation.name': operation,
      ...(isCall(event) ? modelAttributes({ ...event, apiModel }) : { 'gen_ai.request.model': event.model }),
      'gen_ai.tool.name': event.event_type === TOOL_CALL ? event.name : undefined,
      ...measuredAttributes(event),
      ...errorAttributes(!event.success, errorClassOf(event.error)),
      [OWN.event_type]: event.event_type,
      [OWN.step_name]: event.name,
      [OWN.retry_count]: event.retry_count ?? 0,
      [OWN.cache_hit]: event.cache_hit || undefined,
      [OWN.repeat_key]: String(firstOfItsKind),
    },
  };
}
