import { withoutQuery } from '../base/text/query.ts';
import type { Labels, Observation } from '../measure/observation.ts';
import { tidy } from '../measure/summary/scope.ts';
import { type Step, UNKNOWN_CALL, type WorkStep, workIn } from './step.ts';
import type { TraceCard, TraceEvent } from './trace-card.ts';

export const MODEL_CALL = 'llm_call';
export const EMBEDDING = 'embedding';
export const TOOL_CALL = 'tool_call';
export const RETRIEVAL = 'retrieval';

/** One run of an agent, from any source. */
export interface Task {
  id: string;
  /** Its place in the input, if it was read from one. */
  order?: number;
  outcome: string;
  labels: Labels;
  steps: Step[];
  /** Tasks that share it are compared with the baseline in pairs. */
  case_id?: string;
  timestamp?: number;
  /** By the clock. Without it, the steps are taken to have run one after another. */
  latency_ms?: number;
  /** Where it is known apart from the steps, or is `null` since they may lack a call. */
  cost_usd?: number | null;
  /** From the evaluators of the policy. */
  verdict?: Pick<Observation, 'quality' | 'measures'> & Pick<TraceCard, 'failed_evaluators'>;
}

/** Fills in the cost of a model call that has none, where its price is known. */
export type PriceCall = (call: Observation) => Observation;

export function cardOf(task: Task): TraceCard {
  const { id, case_id, outcome, labels, steps, timestamp, latency_ms, cost_usd, verdict } = task;
  const events = eventsOf(workIn(steps));
  const failures = events.filter(({ success }) => !success);
  const success = outcome === 'success' && failures.length === 0;
  const cost = cost_usd === undefined ? totalOf(events, 'cost_usd') : cost_usd;
  const retries = totalOf(events, 'retry_count') ?? 0;
  const repeats = events.filter(({ repeat_of }) => repeat_of !== undefined).length;
  const { route, ...others } = labels;
  return {
    task_id: id,
    case_id: case_id === id ? undefined : case_id,
    route,
    labels: Object.keys(others).length > 0 ? others : undefined,
    timestamp,
    outcome,
    success,
    events,
    total_cost_usd: cost,
    total_latency_ms: latency_ms ?? totalOf(events, 'latency_ms'),
    input_tokens: totalOf(events, 'input_tokens'),
    output_tokens: totalOf(events, 'output_tokens'),
    retry_count: retries,
    failure_count: failures.length,
    failed_tool_call_count: failures.filter(({ event_type }) => event_type === TOOL_CALL || event_type === UNKNOWN_CALL)
      .length,
    cache_hit_count: events.filter(({ cache_hit }) => cache_hit).length,
    repeated_step_count: repeats,
    wasted_cost_usd: cost === null ? null : (totalOf(events.filter(isWasted), 'cost_usd') ?? 0),
    cost_per_successful_task_usd: success ? cost : null,
    loop_risk: repeats > 0 || retries > 0 || events.some(({ event_type }) => event_type === 'retry'),
    failed_evaluators: verdict?.failed_evaluators,
  };
}

/** To the gate a task is one observation, so every limit, rule and comparison applies to tasks as it does to calls. */
export function observationOf(
  { labels, case_id, verdict }: Pick<Task, 'labels' | 'case_id' | 'verdict'>,
  card: TraceCard,
): Observation {
  // A cost that lacks a call would pass a limit that the whole might not.
  const cost = card.events.some(isUnpriced) ? null : card.total_cost_usd;
  const measures = {
    ...verdict?.measures,
    retries: card.retry_count,
    failed_tool_calls: card.failed_tool_call_count,
    cache_hits: card.cache_hit_count,
    repeated_steps: card.repeated_step_count,
    loop_risk: Number(card.loop_risk),
    ...(cost !== null && { wasted_cost_usd: card.wasted_cost_usd ?? 0 }),
    ...(cost !== null && card.success && { cost_per_success_usd: cost }),
  };
  return {
    labels,
    case_id,
    timestamp: card.timestamp,
    status: card.success ? 'success' : 'error',
    error_type: errorClassOf(card.events[decidingFailureOf(card)]?.error),
    latency_ms: card.total_latency_ms ?? undefined,
    input_tokens: card.input_tokens ?? undefined,
    output_tokens: card.output_tokens ?? undefined,
    cost_usd: cost ?? undefined,
    cost_estimated: cost !== null && card.events.some(({ cost_estimated }) => cost_estimated),
    quality: verdict?.quality,
    measures,
  };
}

/**
 * The index of the step that made a task fail, or -1: the last failure that no later try of that step made good. A task
 * that reports success fails only by its steps, so there any will do.
 */
export function decidingFailureOf({ events, outcome }: Pick<TraceCard, 'events' | 'outcome'>): number {
  const keyOf = ({ event_type, name }: TraceEvent): string => `${event_type} ${name}`;
  const lastSuccess = new Map(events.flatMap((event, at) => (event.success ? [[keyOf(event), at]] : [])));
  const isFinal = (event: TraceEvent, at: number): boolean =>
    !event.success && (lastSuccess.get(keyOf(event)) ?? -1) < at;
  const final = events.findLastIndex(isFinal);
  return final < 0 && outcome === 'success' ? events.findLastIndex(({ success }) => !success) : final;
}

/** A model's answer whose cost is not known. */
export function isUnpriced(event: TraceEvent): boolean {
  return event.cost_usd === undefined && event.success && !event.cache_hit && isCall(event);
}

export function isCall({ event_type }: TraceEvent): boolean {
  return event_type === MODEL_CALL || event_type === EMBEDDING;
}

/** A class or a code, as against a message, which may quote a prompt. */
export function errorClassOf(error: string | undefined): string | undefined {
  return error !== undefined && /^[\w.:-]{1,80}$/.test(error) ? error : undefined;
}

/** For `metadata-only`. An outcome or an error may be a message, and a step may be named by the URL that it fetched. */
export function cardWithoutText(card: TraceCard): TraceCard {
  return {
    ...card,
    outcome: errorClassOf(card.outcome) ?? 'failed',
    events: card.events.map((event) => ({
      ...event,
      name: withoutQuery(event.name),
      model: event.model && withoutQuery(event.model),
      provider: event.provider && withoutQuery(event.provider),
      error: errorClassOf(event.error),
    })),
  };
}

/** The word for a step in a card, in event lists and in exported spans. */
export function eventTypeOf(step: WorkStep): string {
  if (step.kind === 'model') return step.embedding ? EMBEDDING : MODEL_CALL;
  if (step.kind === 'agent') return step.type;
  return step.kind === 'tool' ? TOOL_CALL : RETRIEVAL;
}

/** Each field is named, so that no text of a step reaches a card unasked. */
function eventsOf(steps: WorkStep[]): TraceEvent[] {
  const firsts = new Map<string, number>();
  return steps.map((step, index) => {
    const [event_type, name] = [eventTypeOf(step), step.name ?? step.model ?? step.kind];
    const key = JSON.stringify([event_type, name, step.repeat_key]);
    const repeat_of = firsts.get(key);
    if (repeat_of === undefined) firsts.set(key, index);
    return {
      id: step.id,
      parent_id: step.parent,
      event_type,
      name,
      success: !step.error,
      offset_ms: step.start_ms,
      latency_ms: step.latency_ms,
      cost_usd: step.cost_usd,
      cost_estimated: step.cost_estimated,
      input_tokens: step.input_tokens,
      output_tokens: step.output_tokens,
      retry_count: step.retry_count,
      cache_hit: step.cache_hit,
      model: step.model,
      provider: step.provider,
      error: step.error_message,
      repeat_of,
    };
  });
}

function isWasted({ success, retry_count = 0, event_type }: TraceEvent): boolean {
  return !success || retry_count > 0 || event_type === 'retry';
}

type Amount = 'cost_usd' | 'latency_ms' | 'input_tokens' | 'output_tokens' | 'retry_count';

function totalOf(events: TraceEvent[], amount: Amount): number | null {
  const values = events.flatMap((event) => event[amount] ?? []);
  return values.length > 0 ? tidy(values.reduce((sum, value) => sum + value)) : null;
}

/** Bounds the size of a report. */
export const MAX_CARDS = 10_000;

/** Orders cards by how much they deserve a place: failed tasks, then loop risks, then the most expensive. */
export function byConcern(a: TraceCard, b: TraceCard): number {
  const isSound = ({ success, failed_evaluators }: TraceCard): number => Number(success && !failed_evaluators);
  return (
    isSound(a) - isSound(b) ||
    Number(b.loop_risk) - Number(a.loop_risk) ||
    (b.total_cost_usd ?? 0) - (a.total_cost_usd ?? 0)
  );
}

export function withinCardLimit(cards: TraceCard[]): TraceCard[] | undefined {
  if (cards.length === 0) return undefined;
  return cards.length > MAX_CARDS ? cards.toSorted(byConcern).slice(0, MAX_CARDS) : cards;
}
