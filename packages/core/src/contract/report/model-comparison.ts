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
}

/** "gpt-4o", or "gpt-4o (polite)" */
export function nameOfEntry({ model, variant }: Pick<RankedModel, 'model' | 'variant'>): string {
  return variant === undefined ? model : `${model} (${variant})`;
}

export function cheapestOf({ ranking, cheapest_passing, cheapest_variant }: ModelComparison): RankedModel | undefined {
  return ranking.find(({ model, variant }) => model === cheapest_passing && variant === cheapest_variant);
}
