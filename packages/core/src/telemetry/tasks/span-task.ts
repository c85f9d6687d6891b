import type { Observation } from '../../measure/observation.ts';
import { type Step, type WorkStep, workIn } from '../../trace/step.ts';
import {
  EMBEDDING,
  eventTypeOf,
  MODEL_CALL,
  type PriceCall,
  RETRIEVAL,
  type Task,
  TOOL_CALL,
} from '../../trace/task.ts';
import { callsOf } from '../otel/calls.ts';
import { endOf, isModelCall, type OtelSpan } from '../otel/span.ts';
import { routeOf, type SpanNode, treeOf } from '../otel/tree.ts';
import { stepsOfEvent, withoutRepeatedQuestions } from './recorded.ts';

const EVENT_TYPES = { model: MODEL_CALL, embedding: EMBEDDING, tool: TOOL_CALL, retrieval: RETRIEVAL };

/**
 * One trace is one task. One in which no model, tool or agent did anything, such as a health check, is none. An exporter
 * writes a span when it ends, so in an input that `hasRoots`, a step without its parent is of a task that never did.
 */
export function taskOfTrace(spans: OtelSpan[], price: PriceCall, hasRoots: boolean): Task | 'unfinished' | undefined {
  const tree = treeOf(spans);
  const calls = new Map(callsOf(tree).map(({ node, observation }) => [node, price(observation)]));
  const agents = outermostAgents(tree);
  const nodes = tree.filter((node) => calls.has(node) || isAction(node)).sort(byTime);
  const stated = spans.find(({ step }) => step?.task_id !== undefined)?.step;
  const [first = agents[0]] = nodes;
  if (!first || (nodes.length === 0 && !stated && !agents.some(({ span }) => span.failed))) return undefined;

  const roots = tree.filter(({ span }) => span.parent === undefined);
  const frame = [...roots, ...agents].map(({ span }) => span);
  const isOrphan = hasRoots && frame.length === 0 && nodes.some(({ parent }) => !parent);
  if (isOrphan || frame.some(({ open }) => open)) return 'unfinished';

  const head = agents[0] ?? first;
  const { model: _model, provider: _provider, ...labels } = { ...first.labels, ...head.labels };
  const models = new Set([...calls].flatMap(([{ span }, call]) => (span.role === 'model' && call.labels.model) || []));
  const { start, duration } = extentOf([...frame, ...nodes.map(({ span }) => span)]);
  const steps = withoutRepeatedQuestions(nodes.flatMap((node) => stepsOfSpan(node.span, calls.get(node), start)));
  markRetries(workIn(steps));
  return {
    id: stated?.task_id ?? head.case_id ?? head.span.trace ?? head.span.id ?? head.span.name,
    order: spans.reduce((least, { step }) => Math.min(least, step?.order ?? least), Number.POSITIVE_INFINITY),
    outcome: stated?.outcome ?? (frame.some(({ failed }) => failed) ? 'failed' : 'success'),
    labels: {
      ...labels,
      route: labels.route ?? routeOf(agents[0] ?? (head.http_route || head.agent ? head : (roots[0] ?? head))),
      ...(models.size > 0 && { model: [...models].sort().join(' + ') }),
    },
    steps,
    case_id: head.case_id,
    timestamp: start === undefined ? undefined : Math.floor(start),
    latency_ms: duration,
  };
}

function outermostAgents(tree: SpanNode[]): SpanNode[] {
  const inside = new Set<SpanNode | undefined>();
  for (const node of tree) if (node.span.role !== 'other' || inside.has(node.parent)) inside.add(node);
  return tree.filter(({ span, parent }) => span.role === 'agent' && !inside.has(parent)).sort(byTime);
}

/** A step that is not a model call. A tool's client and its server may both report one use of it. */
function isAction({ span, parent }: SpanNode): boolean {
  if (span.open || isModelCall(span)) return false;
  if (span.step?.event_type !== undefined) return true;
  const isEcho = parent?.span.role === span.role && nameOf(parent.span) === nameOf(span);
  return (span.role === 'tool' || span.role === 'retrieval') && !isEcho;
}

const nameOf = ({ step, name }: OtelSpan): string => step?.name ?? name;

function byTime({ span: a }: SpanNode, { span: b }: SpanNode): number {
  return (a.start ?? 0) - (b.start ?? 0) || (a.step?.order ?? 0) - (b.step?.order ?? 0);
}

/** From the first start to the last end, since steps may overlap. */
function extentOf(spans: OtelSpan[]): { start?: number; duration?: number } {
  const starts = spans.flatMap(({ start }) => start ?? []);
  if (starts.length === 0) return {};
  const start = starts.reduce((a, b) => Math.min(a, b));
  const ends = spans.flatMap((span) => (endOf(span) === undefined ? [] : offsetOf(span, start) + (span.duration ?? 0)));
  return { start, duration: ends.length > 0 ? ends.reduce((a, b) => Math.max(a, b)) : undefined };
}

/** To the microsecond, below which a time since 1970 is noise. */
function offsetOf(span: OtelSpan, start: number): number {
  return Math.round(((span.start ?? start) - start) * 1000) / 1000;
}

function stepsOfSpan(span: OtelSpan, call: Observation | undefined, start: number | undefined): Step[] {
  const { cost_usd, cost_estimated, input_tokens, output_tokens } = call ?? span.usage ?? {};
  const model = (call ?? span).labels.model;
  const { input, event_type, retry_count, cache_hit, repeat_key, content } = span.step ?? {};
  // Every turn of an agent has the same span name, so a step is a repeat only if its input is the same too.
  const variant = call ? JSON.stringify([model, input, input_tokens]) : input;
  const work = {
    id: span.id,
    parent: span.parent,
    name: nameOf(span),
    failed: span.failed,
    start_ms: start === undefined || span.start === undefined ? undefined : offsetOf(span, start),
    latency_ms: span.duration,
    cost_usd,
    cost_estimated,
    input_tokens,
    output_tokens,
    retry_count,
    cache_hit,
    model: call && model,
    provider: call?.labels.provider,
    error_message: span.error_type,
    repeat_key: repeat_key ?? variant,
    prompt_key: call && input !== undefined ? variant : undefined,
  };
  return stepsOfEvent(event_type ?? EVENT_TYPES[span.role as keyof typeof EVENT_TYPES], work, content);
}

/** Spans do not count retries. A step was retried if it failed and one of its type and name began after it. */
function markRetries(steps: WorkStep[]): void {
  const keyOf = (step: WorkStep): string => JSON.stringify([eventTypeOf(step), step.name]);
  const lasts = new Map(steps.map((step) => [keyOf(step), step]));
  for (const step of steps) {
    const last = lasts.get(keyOf(step)) ?? step;
    const end = (step.start_ms ?? 0) + (step.latency_ms ?? 0);
    // The tracer's start times are whole milliseconds, so a retry may seem to begin just before the failure.
    if (step.error && last !== step && (last.start_ms ?? end) + 1 >= end) step.retry_count ??= 1;
  }
}
