import { getOrCreate } from '../../../base/maps.ts';
import type { Labels } from '../../../measure/observation.ts';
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
  const ids = new Set(spans.map(({ id }) => id));
  const children = new Map<string | undefined, OtelSpan[]>();
  for (const span of spans) {
    if (span.parent !== undefined) getOrCreate(children, span.parent, () => []).push(span);
  }

  const nodes = new Map<OtelSpan, SpanNode>();
  const roots = spans.filter(({ parent }) => parent === undefined || !ids.has(parent));
  for (const root of [...roots, ...spans]) {
    const queue = nodes.has(root) ? [] : [nodeOf(root)];
    for (const node of queue) {
      nodes.set(node.span, node);
      for (const child of children.get(node.span.id) ?? []) {
        if (!nodes.has(child)) queue.push(nodeOf(child, node));
      }
      children.delete(node.span.id);
    }
  }
  return [...nodes.values()];
}

function nodeOf(span: OtelSpan, parent?: SpanNode): SpanNode {
  const { model: _model, provider: _provider, ...inherited } = parent?.labels ?? {};
  return {
    span,
    parent,
    labels: parent ? { ...inherited, ...span.labels } : span.labels,
    http_route: span.http_route ?? parent?.http_route,
    agent: span.agent ?? parent?.agent,
    case_id: span.case_id ?? parent?.case_id,
    cluster: span.cluster ?? parent?.cluster,
  };
}

export function routeOf({ span, labels, http_route, agent }: SpanNode): string {
  return labels.route ?? http_route ?? agent ?? span.fallback_route ?? span.name;
}
