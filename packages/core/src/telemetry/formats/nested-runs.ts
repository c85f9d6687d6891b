// Tools that keep traces in a format of their own count their calls by the rules for spans.

import type { LoggedCall } from '../format.ts';
import { withAgentTotals } from '../otel/agent-totals.ts';
import { callsOf } from '../otel/calls.ts';
import type { OtelSpan } from '../otel/span.ts';
import { treeOf } from '../otel/tree.ts';

/** `call` is the run's finished model call, or the totals of its agent. */
export function spanOfRun(place: Pick<OtelSpan, 'trace' | 'id' | 'parent' | 'role'>, call?: LoggedCall): OtelSpan {
  const { trace, id, parent, role } = place;
  const span: OtelSpan = { trace, id, parent, name: '', role, labels: {} };
  if (!call) return role === 'model' || role === 'embedding' ? { ...span, role: 'other' } : span;
  const { labels, timestamp: start, latency_ms: duration, status, error_type, ...usage } = call;
  const measured = role === 'agent' ? { totals: usage } : { usage };
  return Object.assign(span, { labels, start, duration, failed: status === 'error', error_type }, measured);
}

/** The model calls of one trace, each once. */
export function callsOfRuns(trace: OtelSpan[]): LoggedCall[] {
  const tree = treeOf(trace);
  return withAgentTotals(callsOf(tree), tree).map(({ node, observation }) =>
    Object.assign(observation, { labels: node.span.labels }),
  );
}
