export interface RankedModel {
  model: string;
  avg_quality: number | null;
  avg_latency_ms: number | null;
  total_cost_usd: number | null;
  /** `null` when quality, latency or cost is unknown. */
  efficiency: number | null;
  /** Whether this model alone would pass the policy. */
  passes: boolean;
}

export interface ModelComparison {
  /** The most efficient first. */
  ranking: RankedModel[];
  cheapest_passing?: string;
}
