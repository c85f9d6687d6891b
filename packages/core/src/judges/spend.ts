export interface JudgeSpend {
  calls: number;
  /** `null` when a price is unknown. */
  cost_usd: number | null;
}
