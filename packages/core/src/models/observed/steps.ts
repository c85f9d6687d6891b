import { tidy } from '../../measure/summary/scope.ts';
import type { Usage } from '../../measure/usage/usage.ts';
import type { ModelStep, ToolStep, WorkStep } from '../../trace/step.ts';
import type { Completion } from '../providers/completion.ts';
import { isEmbedding, modelOf, toolResultsIn, type WireRequest } from './request.ts';

/** One request of an application to a model, and what came of it. */
export interface InnerCall {
  request: WireRequest;
  completion: Completion;
  start_ms: number;
  usage?: Usage;
  tokensEstimated?: boolean;
  cost_usd?: number;
  cost_estimated?: boolean;
}

/** The calls in the order in which they began, each followed by the tools that its model asked for. */
export function stepsOfCalls(calls: InnerCall[]): WorkStep[] {
  const steps: WorkStep[] = [];
  const unanswered = new Set<ToolStep>();
  const retries = new Map<InnerCall, number>();
  for (const [index, call] of calls.entries()) {
    const again = retryOf(call, calls.slice(index + 1));
    if (again) {
      retries.set(again, (retries.get(call) ?? 0) + 1);
      continue;
    }
    answer(unanswered, call.request);
    const tools = toolsOf(call);
    steps.push({ ...modelStepOf(call), retry_count: retries.get(call) }, ...tools);
    for (const tool of tools) if (tool.result === undefined) unanswered.add(tool);
  }
  return steps;
}

/** An SDK sends a request again when it got no answer. One that was billed stays a step of its own. */
function retryOf({ request, completion, usage }: InnerCall, later: InnerCall[]): InnerCall | undefined {
  if (!completion.failure || usage) return undefined;
  const sent = JSON.stringify(request);
  return later.find((call) => JSON.stringify(call.request) === sent);
}

function modelStepOf({
  request,
  completion,
  start_ms,
  usage,
  tokensEstimated,
  cost_usd,
  cost_estimated,
}: InnerCall): ModelStep {
  const { text, finish, failure, latency_ms, model } = completion;
  const requested = modelOf(request);
  const { price_factors: _factors, ...tokens } = usage ?? {};
  return {
    kind: 'model',
    model: model || requested,
    requested_model: model && model !== requested ? requested : undefined,
    embedding: isEmbedding(request) || undefined,
    text: text || undefined,
    finish: failure || finish === 'complete' ? undefined : (finish ?? 'truncated'),
    start_ms,
    latency_ms,
    ...tokens,
    tokens_estimated: tokensEstimated || undefined,
    cost_usd: cost_usd && tidy(cost_usd),
    cost_estimated,
    error: failure?.type,
  };
}

function toolsOf({ completion: { toolCalls = [], steps = [], latency_ms = 0 }, start_ms }: InnerCall): ToolStep[] {
  const asked = toolCalls.map(
    ({ id, name, arguments: input }, place): ToolStep => ({
      kind: 'tool',
      id,
      name,
      arguments: input,
      parallel: place > 0 || undefined,
    }),
  );
  return [...steps.filter((step) => step.kind === 'tool'), ...asked].map((step) => ({
    ...step,
    start_ms: tidy(start_ms + latency_ms),
  }));
}

/** From the last, since a request repeats the results before these, and some servers give every call the same id. */
function answer(unanswered: Set<ToolStep>, request: WireRequest): void {
  if (unanswered.size === 0) return;
  const results = toolResultsIn(request);
  for (const tool of [...unanswered].reverse()) {
    const place = results.findLastIndex(({ id, name }) => (id && tool.id ? id === tool.id : name === tool.name));
    const [found] = place < 0 ? [] : results.splice(place, 1);
    if (!found) continue;
    tool.result = found.result;
    if (found.isError) tool.error = 'tool_error';
    unanswered.delete(tool);
  }
}
