import type { Labels } from '../../measure/observation.ts';
import type { OtelSpan } from './span.ts';

/** A span in its trace, with what it inherits from those above it. */
export interface SpanNode {
  span: OtelSpan;
  parent?: SpanNode;
  labels: Labels;
  http_route?: string;
  agent?: string;
  case_id?: string;
  cluster?: string;
}

/** Parents come before their children. A span whose parent is missing, or is its own descendant, is a root. */
export function treeOf(spans: OtelSpan[]): SpanNode[] {
  const waiting = new Map<string | undefined, OtelSpan[]>();
  for (const { id } of spans) if (id !== undefined) waiting.set(id, []);
  const roots: OtelSpan[] = [];
  for (const span of spans) (waiting.get(span.parent) ?? roots).push(span);
  const nodes: SpanNode[] = [];
  const grow = (root: OtelSpan): void => {
    for (let at = nodes.push(nodeOf(root)) - 1; at < nodes.length; at += 1) {
      const node = nodes[at] as SpanNode;
      const children = waiting.get(node.span.id) ?? [];
      for (const child of children) nodes.push(nodeOf(child, node));
      children.length = 0;
    }
  };
  for (const root of roots) grow(root);
  if (nodes.length === spans.length) return nodes;
  // The rest are in a loop, or hang from one.
  const placed = new Set(nodes.map(({ span }) => span));
  for (const span of spans) {
    if (placed.has(span)) continue;
    const siblings = waiting.get(span.parent) ?? [];
    siblings.splice(siblings.indexOf(span), 1);
    const from = nodes.length;
    grow(span);
    for (const node of nodes.slice(from)) placed.add(node.span);
  }
  return nodes;
}

function nodeOf(span: OtelSpan, parent?: SpanNode): SpanNode {
  return {
    span,
    parent,
    labels: parent ? withInherited(span.labels, parent.labels) : span.labels,
    http_route: span.http_route ?? parent?.http_route,
    agent: span.agent ?? parent?.agent,
    case_id: span.case_id ?? parent?.case_id,
    cluster: span.cluster ?? parent?.cluster,
  };
}

function withInherited(own: Labels, above: Labels): Labels {
  let inherited: Labels | undefined;
  for (const field in above) {
    if (field === 'model' || field === 'provider') continue;
    inherited ??= {};
    inherited[field] = above[field] as string;
  }
  return inherited ? Object.assign(inherited, own) : own;
}

export function routeOf({ span, labels, http_route, agent }: SpanNode): string {
  return labels.route ?? http_route ?? agent ?? span.fallback_route ?? span.name;
}
