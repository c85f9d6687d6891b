export interface RankedModel {
  model: string;
  variant?: string;
  avg_quality: number | null;
  avg_latency_ms: number | null;
  total_cost_usd: number | null;
  /** What the choice of the cheapest goes by, since a total is the lower for every call that failed. */
  avg_cost_usd?: number | null;
  pass_rate?: number | null;
  error_rate?: number | null;
  /** `null` when quality, latency or cost is unknown. */
  efficiency: number | null;
  /** Whether this model alone would pass the policy. */
  passes: boolean;
  /** The first check that it would fail. */
  reason?: string;
}

export interface ModelComparison {
  /** The most efficient first. */
  ranking: RankedModel[];
  cheapest_passing?: string;
  /** The variant with which that model is the cheapest. */
  cheapest_variant?: string;
  /** The routes on which a cheaper model or variant is no worse, the largest saving first. */
  by_route?: RouteChoice[];
}

export interface RouteChoice {
  /** Absent when the cases have no routes. */
  route?: string;
  model: string;
  variant?: string;
  /** The one that serves the route in production where that is known, and otherwise the one that scored best. */
  instead_of: { model: string; variant?: string };
  cases: number;
  /** In the mean score, where a call that failed scores 0. */
  quality_change: number;
  interval?: { low: number; high: number };
  /** Its mean cost as a share of the other's. */
  cost_ratio: number;
  monthly_saving_usd?: number;
}

/** "gpt-4o", or "gpt-4o (polite)" */
export function nameOfEntry({ model, variant }: Pick<RankedModel, 'model' | 'variant'>): string {
  return variant === undefined ? model : `${model} (${variant})`;
}

export function cheapestOf({ ranking, cheapest_passing, cheapest_variant }: ModelComparison): RankedModel | undefined {
  return ranking.find(({ model, variant }) => model === cheapest_passing && variant === cheapest_variant);
}
