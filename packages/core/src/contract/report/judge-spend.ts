import { listSome } from '../../base/text/words.ts';

export interface JudgeSpend {
  calls: number;
  /** `null` when a price is unknown. */
  cost_usd: number | null;
  /** The evaluators that count towards quality, and did not run for want of a key. */
  skipped?: string[];
  /** Every evaluator that did not run, by cause. */
  unavailable?: { evaluators: string[]; cause: string }[];
}

export function describeSkipped({ evaluators, cause }: NonNullable<JudgeSpend['unavailable']>[number]): string {
  return `Skipped ${listSome(evaluators, 6)}: ${cause}.`;
}
