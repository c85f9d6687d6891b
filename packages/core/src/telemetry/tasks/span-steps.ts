// The one reading of a trace's spans as steps.

import type { Observation } from '../../measure/observation.ts';
import { OTHER_SPAN, type Step, UNKNOWN_CALL, type WorkStep, workIn } from '../../trace/step.ts';
import { EMBEDDING, errorClassOf, eventTypeOf, MODEL_CALL, RETRIEVAL, TOOL_CALL } from '../../trace/task.ts';
import type { SpanCall } from '../otel/calls.ts';
import { type AskedCall, endOf, isModelCall, type OtelSpan, type StepContent } from '../otel/span.ts';
import type { SpanNode } from '../otel/tree.ts';
import { pairAskedCalls, reportsOf } from './asked-calls.ts';
import { stepsOfEvent, withoutRepeatedQuestions } from './recorded.ts';

/** The spans that are steps, in the order of time. */
export function stepNodesOf(tree: SpanNode[], calls: SpanCall[]): SpanNode[] {
  const counted = new Set(calls.map(({ node }) => node));
  const nearTools = toolsAndTheirKin(tree);
  const isStep = (node: SpanNode): boolean =>
    counted.has(node) || isAction(node) || (node.span.step?.is_unread === true && !nearTools.has(node));
  return tree.filter(isStep).sort(byTime);
}

/** `start` is that of the task. */
export function stepsOfNodes(nodes: SpanNode[], calls: SpanCall[], start: number | undefined): Step[] {
  const callsByNode = new Map(calls.map((call) => [call.node, call]));
  const tools = nodes.map(({ span }) => span).filter(({ role }) => role === 'tool');
  const { untraced, requests } = pairAskedCalls(
    nodes.flatMap((node) => callsByNode.get(node) ?? []),
    tools,
  );
  const steps = nodes.flatMap((node) => {
    const { span } = node;
    const call = callsByNode.get(node);
    if (!call) return stepsOfSpan(answering(span, requests.get(span)), undefined, start);
    const content = contentOf(reportsOf(call).map(({ step }) => step?.content));
    const own = stepsOfSpan({ ...span, step: span.step && { ...span.step, content } }, call.observation, start);
    return [...own, ...(untraced.get(span) ?? []).flatMap((asked, place) => stepsOfAsked(asked, span, place, start))];
  });
  markRetries(workIn(steps));
  return withoutRepeatedQuestions(steps);
}

export function stepOfOtherSpan(span: OtelSpan, start: number): WorkStep {
  const { id, parent, name, duration, failed, error_type } = span;
  const error = failed ? (errorClassOf(error_type) ?? 'error') : undefined;
  return {
    kind: 'agent',
    type: OTHER_SPAN,
    id,
    parent,
    name,
    start_ms: offsetOf(span, start),
    latency_ms: duration,
    error,
  };
}

export function byTime({ span: a }: SpanNode, { span: b }: SpanNode): number {
  return (a.start ?? 0) - (b.start ?? 0) || (a.step?.order ?? 0) - (b.step?.order ?? 0);
}

/** To the microsecond, below which a time since 1970 is noise. */
export function offsetOf(span: OtelSpan, start: number): number {
  return Math.round(((span.start ?? start) - start) * 1000) / 1000;
}

/** A step that is not a model call. A tool's client and its server may both report one use of it. */
function isAction({ span, parent }: SpanNode): boolean {
  // A tool that never returned was called all the same.
  if ((span.open && span.role !== 'tool') || isModelCall(span)) return false;
  if (span.step?.event_type !== undefined) return true;
  let above = parent;
  while (span.role === 'tool' && above?.span.role === 'other') above = above.parent;
  const isEcho = above?.span.role === span.role && (nameOf(above.span) === nameOf(span) || span.step?.is_unread);
  return (span.role === 'tool' || span.role === 'retrieval') && !isEcho;
}

/** The spans around and inside a tool's may repeat its attributes, and are no further calls. */
function toolsAndTheirKin(tree: SpanNode[]): Set<SpanNode | undefined> {
  const kin = new Set<SpanNode | undefined>();
  for (const node of tree) {
    if (node.span.role === 'tool' || (node.span.role === 'other' && kin.has(node.parent))) kin.add(node);
  }
  for (const { span, parent } of tree) if (span.role === 'tool' && parent) kin.add(parent);
  return kin;
}

const nameOf = ({ step, name }: OtelSpan): string => step?.name ?? name;

/** A tool's span takes what it lacks from the model's request for it. */
function answering(span: OtelSpan, asked: AskedCall | undefined): OtelSpan {
  const { step } = span;
  if (!step || asked?.name === undefined) return span;
  const content = contentOf([step.content, asked.content]);
  return { ...span, step: { ...step, name: step.name ?? asked.name, is_unread: undefined, content } };
}

function contentOf(recorded: (StepContent | undefined)[]): StepContent {
  const first = (side: keyof StepContent): unknown => recorded.find((one) => one?.[side] !== undefined)?.[side];
  return { input: first('input'), output: first('output') };
}

function typeOf({ role, step }: OtelSpan, isCall: boolean): string {
  if (step?.event_type !== undefined) return step.event_type;
  if (isCall) return role === 'embedding' ? EMBEDDING : MODEL_CALL;
  if (step?.is_unread) return UNKNOWN_CALL;
  return role === 'tool' ? TOOL_CALL : RETRIEVAL;
}

function stepsOfSpan(span: OtelSpan, call: Observation | undefined, start: number | undefined): Step[] {
  const { cost_usd, cost_estimated, input_tokens, output_tokens, cached_tokens, cache_write_tokens } =
    call ?? span.usage ?? {};
  const model = (call ?? span).labels.model;
  const { input, retry_count, cache_hit, repeat_key, content } = span.step ?? {};
  const type = typeOf(span, call !== undefined);
  // Every turn of an agent has the same span name, so a step is a repeat only if its input is the same too.
  const variant = call ? JSON.stringify([model, input, input_tokens]) : type === UNKNOWN_CALL ? span.id : input;
  const work = {
    id: span.id,
    parent: span.parent,
    name: nameOf(span),
    span_name: nameOf(span) === span.name ? undefined : span.name,
    failed: span.failed,
    start_ms: start === undefined || span.start === undefined ? undefined : offsetOf(span, start),
    latency_ms: span.duration,
    cost_usd,
    cost_estimated,
    input_tokens,
    output_tokens,
    cached_tokens,
    cache_write_tokens,
    retry_count,
    cache_hit,
    model: call && model,
    provider: call?.labels.provider,
    error_message: span.error_type,
    repeat_key: repeat_key ?? variant,
    prompt_key: call && input !== undefined ? variant : undefined,
  };
  const { documents } = span;
  return stepsOfEvent(type, work, content).map((step) => (step.kind === 'retrieval' ? { ...step, documents } : step));
}

function stepsOfAsked(
  { name, input, content }: AskedCall,
  call: OtelSpan,
  place: number,
  start: number | undefined,
): Step[] {
  const start_ms = start === undefined ? undefined : offsetOf({ ...call, start: endOf(call) ?? call.start }, start);
  // Calls whose arguments are unknown are not known to repeat each other.
  const work = { parent: call.parent, start_ms, repeat_key: input ?? `${call.id} ${place}` };
  if (name === undefined) return stepsOfEvent(UNKNOWN_CALL, { ...work, name: call.name });
  return stepsOfEvent(TOOL_CALL, { ...work, name }, content).map((step) =>
    place > 0 ? { ...step, parallel: true } : step,
  );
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
