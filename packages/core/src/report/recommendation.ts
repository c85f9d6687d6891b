export interface Recommendation {
  category: 'cheaper-model' | 'fallback' | 'context-trimming' | 'output-cap' | 'caching';
  title: string;
  evidence: string;
  /** Over this run's traffic. `null` when the gain is not money, or a price is unknown. */
  expected_savings_usd: number | null;
  risk: 'low' | 'medium' | 'high';
  confidence: 'low' | 'medium' | 'high';
}
