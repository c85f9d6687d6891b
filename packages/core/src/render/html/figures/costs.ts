import { getOrCreate } from '../../../base/maps.ts';
import type { Labels } from '../../../measure/observation.ts';
import { requestsOf, tidy } from '../../../measure/summary/scope.ts';
import type { Scope, Segment } from '../../../measure/summary/summary.ts';

export interface CostRow {
  labels: Labels;
  requests: number;
  /** How many of the requests have a cost. */
  priced: number;
  total: number | null;
}

export interface ModelPoint {
  model: string;
  /** Per call. */
  cost: number;
  quality: number;
  /** No other model is as good for less, or better for the same. */
  onFrontier: boolean;
}

/** The most expensive first, and last those with no known cost. Empty when nothing has one. */
export function costRows(segments: Segment[]): CostRow[] {
  const rows = segments.map(({ labels, requests, measures: { cost_usd } }) => ({
    labels,
    requests,
    priced: cost_usd?.count ?? 0,
    total: cost_usd?.count ? cost_usd.sum : null,
  }));
  return rows.some(({ total }) => total !== null) ? rows.sort((a, b) => (b.total ?? -1) - (a.total ?? -1)) : [];
}

/** The cost by each other field that splits the calls, such as a tenant or a feature. */
export function costRowsByField(scopes: Scope[]): Map<string, CostRow[]> {
  const byField = new Map<string, Segment[]>();
  for (const scope of scopes) {
    const [field] = Object.keys(scope.labels);
    if (field === undefined || field === 'route' || field === 'model') continue;
    getOrCreate(byField, field, () => []).push({ ...scope, requests: requestsOf(scope) });
  }
  const tables = [...byField].map(([field, segments]) => [field, costRows(segments)] as const);
  return new Map(tables.filter(([, rows]) => rows.length > 1));
}

/** The models whose cost and quality are both known, the cheapest first. */
export function modelPoints(segments: Segment[]): ModelPoint[] {
  const byModel = new Map<string, Segment[]>();
  for (const segment of segments) {
    if (segment.labels.model !== undefined) getOrCreate(byModel, segment.labels.model, () => []).push(segment);
  }
  const points = [...byModel]
    .map(([model, own]) => ({ model, cost: meanOf(own, 'cost_usd'), quality: meanOf(own, 'quality') }))
    .filter(({ cost, quality }) => !Number.isNaN(cost + quality))
    .sort((a, b) => a.cost - b.cost || b.quality - a.quality);
  return points.map((point) => ({
    ...point,
    onFrontier: !points.some(
      ({ cost, quality }) =>
        cost <= point.cost && quality >= point.quality && (cost < point.cost || quality > point.quality),
    ),
  }));
}

function meanOf(segments: Segment[], measure: string): number {
  const total = (part: 'sum' | 'count'): number =>
    segments.reduce((sum, { measures }) => sum + (measures[measure]?.[part] ?? 0), 0);
  return tidy(total('sum') / total('count'));
}
