import { getOrCreate } from '../../base/maps.ts';
import { observationOf, type SpanCall, shareOut, tokensOf } from './calls.ts';
import { endOf, isModelCall } from './span.ts';
import type { SpanNode } from './tree.ts';

/** What a span runs inside: a call, an agent that has totals, a tool, or none of them. */
type Owner = SpanNode | 'tool' | undefined;

/**
 * An agent's span mostly repeats the usage of its calls. Where it is the only record of that usage, it counts as a call.
 * That can be told only from a whole trace.
 */
export function withAgentTotals(traced: SpanCall[], tree: SpanNode[]): SpanCall[] {
  const agents = tree.filter(({ span }) => span.totals && !span.open);
  if (agents.length === 0) return traced;
  const owners = ownersOf(tree);
  const calls = new Set(traced);
  const owned = new Map<Owner, SpanCall[]>();
  const callsOf = (owner: Owner): SpanCall[] => getOrCreate(owned, owner, () => []);
  for (const call of traced) if (call.node.span.role === 'model') callsOf(owners.get(call.node)).push(call);

  for (const agent of agents.toReversed()) {
    const [owner, totals] = [owners.get(agent), agent.span.totals ?? {}];
    if (typeof owner === 'object' && isModelCall(owner.span)) continue;
    let inner = callsOf(agent);
    if (inner.some(({ node }) => isModelCall(node.span))) shareOut(totals, inner);
    else if (inner.length > 0 ? tokensOf(totals) > sumOf(inner) : !isRepeat(agent, [...calls], owners)) {
      for (const call of inner) calls.delete(call);
      inner = [{ node: agent, observation: { ...observationOf(agent), ...totals }, copies: [] }];
      calls.add(inner[0] as SpanCall);
    }
    for (const call of inner) callsOf(owner).push(call);
  }
  return [...calls];
}

function ownersOf(tree: SpanNode[]): Map<SpanNode | undefined, Owner> {
  const owners = new Map<SpanNode | undefined, Owner>();
  for (const node of tree) {
    const { parent } = node;
    // The calls inside a wrapper are its agent's too.
    const owns =
      parent && (parent.span.totals || (isModelCall(parent.span) && !isModelCall(node.span) && node.span.totals));
    owners.set(node, parent?.span.role === 'tool' ? 'tool' : owns ? parent : owners.get(parent));
  }
  return owners;
}

/** Some frameworks put an agent's calls beside its span, and some count those that its tools made. */
function isRepeat({ span }: SpanNode, calls: SpanCall[], owners: Map<SpanNode | undefined, Owner>): boolean {
  const [from = -Infinity, to = Infinity] = [span.start, endOf(span)];
  const during = calls.filter(({ node }) => (node.span.start ?? from) >= from && (node.span.start ?? from) <= to);
  const isBeside = ({ node }: SpanCall): boolean => node.span.role === 'model' && owners.get(node) === undefined;
  return during.some(isBeside) || (during.length > 0 && sumOf(during) === tokensOf(span.totals ?? {}));
}

function sumOf(calls: SpanCall[]): number {
  return calls.reduce((sum, { observation }) => sum + tokensOf(observation), 0);
}
