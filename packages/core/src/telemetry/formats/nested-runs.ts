import { getOrCreate } from '../../base/maps.ts';
import type { LoggedCall } from '../format.ts';
import { withAgentTotals } from '../otel/agent-totals.ts';
import { callsOf } from '../otel/calls.ts';
import type { OtelSpan, Role } from '../otel/span.ts';
import { treeOf } from '../otel/tree.ts';

/** A step of a trace, in a tool that keeps traces in a format of its own. */
export interface NestedRun {
  trace?: string;
  id?: string;
  parent?: string;
  role: Role;
  /** A finished model call, or the totals of an agent. */
  call?: LoggedCall;
}

/** The model calls among the runs, each once, by the rules for spans. */
export function* callsAmong(runs: Iterable<NestedRun>): Generator<LoggedCall> {
  const traces = new Map<string | undefined, NestedRun[]>();
  for (const run of runs) getOrCreate(traces, run.trace, () => []).push(run);
  for (const trace of traces.values()) {
    const logged = trace.flatMap(({ call }) => call ?? []);
    if (logged.length < 2) {
      yield* logged;
      continue;
    }
    const spans = new Map(trace.map((run) => [spanOf(run), run.call]));
    const tree = treeOf([...spans.keys()]);
    const counted = new Map(withAgentTotals(callsOf(tree), tree).map((call) => [call.node.span, call.observation]));
    for (const [span, call] of spans) {
      const observation = counted.get(span);
      if (call && observation) yield { ...call, ...observation, labels: call.labels };
    }
  }
}

function spanOf({ id, parent, role, call }: NestedRun): OtelSpan {
  const span: OtelSpan = { id, parent, name: '', role, labels: {} };
  if (!call) return role === 'model' || role === 'embedding' ? { ...span, role: 'other' } : span;
  const { labels, timestamp: start, latency_ms: duration, status, error_type, ...usage } = call;
  const measured = role === 'agent' ? { totals: usage } : { usage };
  return { ...span, labels, start, duration, failed: status === 'error', error_type, ...measured };
}
