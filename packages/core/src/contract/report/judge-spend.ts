export interface JudgeSpend {
  calls: number;
  /** `null` when a price is unknown. */
  cost_usd: number | null;
  /** The evaluators that count towards quality, and did not run for want of a key. */
  skipped?: string[];
}
