import type { PriceCall, Task } from '../../trace/task.ts';
import { withAgentTotals } from '../otel/agent-totals.ts';
import { callsOf } from '../otel/calls.ts';
import { endOf, type OtelSpan } from '../otel/span.ts';
import { routeOf, type SpanNode, treeOf } from '../otel/tree.ts';
import { byTime, offsetOf, stepNodesOf, stepsOfNodes } from './span-steps.ts';

/**
 * One trace is one task. One in which no model, tool or agent did anything, such as a health check, is none. An exporter
 * writes a span when it ends, so in an input that `hasRoots`, a step without its parent is of a task that never did.
 */
export function taskOfTrace(spans: OtelSpan[], price: PriceCall, hasRoots: boolean): Task | 'unfinished' | undefined {
  const tree = treeOf(spans);
  const calls = withAgentTotals(callsOf(tree), tree).map((call) => ({ ...call, observation: price(call.observation) }));
  const agents = outermostAgents(tree);
  const nodes = stepNodesOf(tree, calls);
  const stated = spans.find(({ step }) => step?.task_id !== undefined)?.step;
  const [first = agents[0]] = nodes;
  if (!first || (nodes.length === 0 && !stated && !agents.some(({ span }) => span.failed))) return undefined;

  const roots = tree.filter(({ span }) => span.parent === undefined);
  const frame = [...roots, ...agents].map(({ span }) => span);
  const isOrphan = hasRoots && frame.length === 0 && nodes.some(({ parent }) => !parent);
  if (isOrphan || frame.some(({ open }) => open)) return 'unfinished';

  const head = agents[0] ?? first;
  const { model: _model, provider: _provider, ...labels } = { ...first.labels, ...head.labels };
  const models = new Set(
    calls.flatMap(({ node, observation }) => (node.span.role !== 'embedding' && observation.labels.model) || []),
  );
  const { start, duration } = extentOf([...frame, ...nodes.map(({ span }) => span)]);
  return {
    id: stated?.task_id ?? head.case_id ?? head.span.trace ?? head.span.id ?? head.span.name,
    order: spans.reduce((least, { step }) => Math.min(least, step?.order ?? least), Number.POSITIVE_INFINITY),
    outcome: stated?.outcome ?? (frame.some(({ failed }) => failed) ? 'failed' : 'success'),
    labels: {
      ...labels,
      route: labels.route ?? routeOf(agents[0] ?? (head.http_route || head.agent ? head : (roots[0] ?? head))),
      ...(models.size > 0 && { model: [...models].sort().join(' + ') }),
    },
    steps: stepsOfNodes(nodes, calls, start),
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

/** From the first start to the last end, since steps may overlap. */
function extentOf(spans: OtelSpan[]): { start?: number; duration?: number } {
  const starts = spans.flatMap(({ start }) => start ?? []);
  if (starts.length === 0) return {};
  const start = starts.reduce((a, b) => Math.min(a, b));
  const ends = spans.flatMap((span) => (endOf(span) === undefined ? [] : offsetOf(span, start) + (span.duration ?? 0)));
  return { start, duration: ends.length > 0 ? ends.reduce((a, b) => Math.max(a, b)) : undefined };
}
