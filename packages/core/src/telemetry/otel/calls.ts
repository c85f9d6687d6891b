import { getOrCreate } from '../../base/maps.ts';
import type { Observation } from '../../measure/observation.ts';
import { markAborted } from './endings.ts';
import { endOf, isModelCall, type OtelSpan, type Usage } from './span.ts';
import { routeOf, type SpanNode } from './tree.ts';

/** One model call, and the innermost span that reports it. */
export interface SpanCall {
  node: SpanNode;
  observation: Observation;
  /** The other spans that report it, from the inside out. They may have text that it lacks. */
  copies: OtelSpan[];
}

/** The finished model calls of one trace, each once, however many spans report it. */
export function callsOf(tree: SpanNode[]): SpanCall[] {
  const reports = tree.filter(({ span }) => isModelCall(span));
  for (const node of reports) markAborted(node);
  // Most traces have one call, which has nothing to be told from.
  const calls = reports.length === 1 ? resolve(reports[0] as SpanNode, []) : withoutEchoes(outermostCalls(tree));
  addContexts(calls, tree);
  return calls;
}

function outermostCalls(tree: SpanNode[]): SpanCall[] {
  const wrappers = wrappersOf(tree);
  const within = new Map<SpanNode | undefined, SpanCall[]>();
  // From the inside out, so that a wrapper meets the calls that it holds.
  for (const node of tree.toReversed()) {
    if (!isModelCall(node.span)) continue;
    const calls = getOrCreate(within, wrappers.get(node), () => []);
    for (const call of resolve(node, within.get(node) ?? [])) calls.push(call);
    within.delete(node);
  }
  return (within.get(undefined) ?? []).reverse();
}

/**
 * The nearest span of the same kind above each call. The search stops at a tool or an agent, since some frameworks run
 * those inside the span of the call that asked for them, and the calls that they make are new ones.
 */
function wrappersOf(tree: SpanNode[]): Map<SpanNode, SpanNode | undefined> {
  const enclosing = new Map<SpanNode | undefined, SpanNode | undefined>();
  const wrappers = new Map<SpanNode, SpanNode | undefined>();
  for (const node of tree) {
    const above = enclosing.get(node.parent);
    if (node.span.role === 'other') enclosing.set(node, above);
    if (!isModelCall(node.span)) continue;
    enclosing.set(node, node);
    if (above && mayBeOneCall(above.span, node.span)) wrappers.set(node, above);
  }
  return wrappers;
}

/** An embedding made during a chat, for a semantic cache say, is a call of its own. */
function mayBeOneCall(outer: OtelSpan, inner: OtelSpan): boolean {
  return outer.role === inner.role || outer.usage?.input_tokens === inner.usage?.input_tokens;
}

function resolve(node: SpanNode, inner: SpanCall[]): SpanCall[] {
  if (node.span.open) return inner;
  const own = { node, observation: observationOf(node), copies: [] };
  if (inner.length === 0) return [own];
  const answered = inner.filter(({ observation }) => observation.status === 'success');
  // Only the attempts that failed were traced, and this span is the one record of the answer.
  if (answered.length === 0 && !node.span.failed && own.observation.output_tokens) return [...inner, own];
  const [only] = answered;
  if (only && answered.length === 1) absorb(only, own);
  else if (node.span.usage) shareOut(node.span.usage, inner);
  // A stream that broke off may leave the inner span looking fine.
  const [last] = inner;
  if (last && node.span.failed && answered.length === inner.length) {
    const { error_type, latency_ms } = own.observation;
    last.observation = { ...last.observation, status: 'error', error_type, ...(inner.length === 1 && { latency_ms }) };
  }
  return inner;
}

/** Another report of a call may know more, such as the cost, or the usage of a stream. */
function absorb(call: SpanCall, other: SpanCall): void {
  const known = Object.entries(call.observation).filter(([, value]) => value !== undefined);
  const labels = { ...other.observation.labels, ...call.observation.labels };
  call.observation = { ...other.node.span.usage, ...Object.fromEntries(known), labels };
  call.copies.push(other.node.span, ...other.copies);
}

/** Where only the span around several calls to one model has usage, the last takes it all, so that sums are right. */
export function shareOut({ prompt, response, ...totals }: Usage, calls: SpanCall[]): void {
  if (!tokensOf(totals) && !totals.cost_usd) return;
  const answered = calls.filter(({ observation }) => observation.status === 'success');
  const isBare = ({ observation }: SpanCall): boolean => !tokensOf(observation) && observation.cost_usd === undefined;
  if (!calls.every(isBare) || new Set(answered.map(({ observation }) => observation.labels.model)).size !== 1) return;
  answered.sort((a, b) => (a.node.span.start ?? 0) - (b.node.span.start ?? 0));
  const known = Object.fromEntries(Object.entries(totals).filter(([, value]) => value !== undefined));
  for (const call of answered) {
    Object.assign(
      call.observation,
      call === answered.at(-1) ? known : { input_tokens: 0, output_tokens: 0, cost_usd: 0 },
    );
  }
}

export function tokensOf({
  input_tokens = 0,
  output_tokens = 0,
}: Pick<Observation, 'input_tokens' | 'output_tokens'>): number {
  return input_tokens + output_tokens;
}

export function observationOf(node: SpanNode): Observation {
  const { start, duration, failed, error_type, usage } = node.span;
  const observation: Observation = {
    labels: Object.assign({}, node.labels, { route: routeOf(node) }),
    timestamp: start === undefined ? undefined : Math.floor(start),
    status: failed ? 'error' : 'success',
    error_type,
    latency_ms: duration,
    case_id: node.case_id,
    cluster: node.cluster,
  };
  // For objects of many shapes, this is several times as quick as a spread.
  return Object.assign(observation, usage);
}

/** Two instrumentations of one client report a call side by side: the same response, at the same time. */
function withoutEchoes(calls: SpanCall[]): SpanCall[] {
  if (calls.length < 2) return calls;
  const shortest = new Map<string, SpanCall>();
  const echoes = new Set<SpanCall>();
  const named = calls.filter(({ node }) => node.span.response_id !== undefined);
  for (const call of named.sort((a, b) => (a.node.span.duration ?? 0) - (b.node.span.duration ?? 0))) {
    const { span } = call.node;
    const first = getOrCreate(shortest, `${span.response_id} ${span.usage?.input_tokens}`, () => call);
    if (first === call || !isDuring(first.node.span, span)) continue;
    echoes.add(call);
    absorb(first, call);
  }
  return calls.filter((call) => !echoes.has(call));
}

/** Two listeners hear of the start and of the end in the same order, so neither span need enclose the other. */
function isDuring(shorter: OtelSpan, longer: OtelSpan): boolean {
  const middle = Number(shorter.start) + Number(shorter.duration) / 2;
  return Number(longer.start) <= middle && middle <= Number(endOf(longer));
}

/** An answer's contexts are those of the last retrieval before it that found any. */
function addContexts(calls: SpanCall[], tree: SpanNode[]): void {
  if (!tree.some(({ span }) => span.documents)) return;
  const retrievals = tree.map(({ span }) => span).filter(({ documents }) => documents);
  retrievals.sort((a, b) => (a.start ?? 0) - (b.start ?? 0));
  for (const { node, observation } of calls) {
    if (observation.response === undefined) continue;
    const earlier = retrievals.filter(({ start = 0 }) => start <= (node.span.start ?? 0));
    const retrieval = earlier.findLast(({ documents }) => documents?.length) ?? earlier.at(-1);
    if (retrieval) observation.contexts = retrieval.documents;
  }
}
