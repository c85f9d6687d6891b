import { listSome } from '../base/text/words.ts';
import { tidy } from '../measure/summary/scope.ts';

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

export function addSpend(total: JudgeSpend | undefined, next: JudgeSpend): JudgeSpend {
  const { calls, cost_usd } = total ?? { calls: 0, cost_usd: 0 };
  const isKnown = cost_usd !== null && next.cost_usd !== null;
  return {
    ...next,
    ...total,
    calls: calls + next.calls,
    cost_usd: isKnown ? tidy(cost_usd + (next.cost_usd ?? 0)) : null,
  };
}

/** `undefined` where no part has a spend. */
export function totalSpend(parts: (JudgeSpend | undefined)[]): JudgeSpend | undefined {
  return parts.filter((part) => part !== undefined).reduce<JudgeSpend | undefined>(addSpend, undefined);
}
