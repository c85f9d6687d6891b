// What reruns may cost unless `settle` is written. A call whose price is unknown is limited only by their number.

import { tidy } from '../measure/summary/scope.ts';
import { resultKey } from '../report/case-result.ts';
import { casesOf, type Evidence } from '../report/evidence.ts';
import type { CostCap, Rerun } from '../report/settling.ts';

/** A cheap suite would otherwise have too little to confirm anything. */
const LEAST_CAP_USD = 1;

/** The cap for one of `shards` parts of a run, whose planned calls gave the evidence of these sides. */
export function costCapOf(sides: Evidence[], shards = 1): CostCap {
  const planned = sum(sides.flatMap((side) => [overheadOf(side), ...(casesOf(side) ?? []).map((one) => one.cost_usd)]));
  return { limit_usd: tidy(Math.max(planned, LEAST_CAP_USD / shards)), spent_usd: 0 };
}

/** What the calls outside the cases' own have cost. */
export function overheadOf(spend: Pick<Evidence, 'judge' | 'simulator' | 'earlierTurns'>): number {
  return sum([spend.judge, spend.simulator, spend.earlierTurns].map((part) => part?.cost_usd));
}

/** Gives a rerun's attempts, and what they cost in the planned run, with a share of the judges and the simulator. */
export function rerunEstimator(evidence: Evidence): (rerun: Rerun) => { attempts: number; cost_usd: number } {
  const results = casesOf(evidence) ?? [];
  const byKey = new Map(results.map((result) => [resultKey(result), result]));
  const made = sum([...results.map(({ observations }) => observations.length), evidence.settling?.calls]);
  const overhead = overheadOf(evidence) / Math.max(1, made);
  return (rerun) => {
    const { observations = [], cost_usd = 0 } = byKey.get(resultKey(rerun)) ?? {};
    const priced = observations.filter((call) => call.cost_usd !== undefined).length;
    const attempts = rerun.kind === 'round' ? observations.length : 1;
    return { attempts, cost_usd: attempts * (cost_usd / Math.max(1, priced) + overhead) };
  };
}

export function sum(amounts: (number | null | undefined)[]): number {
  return amounts.reduce<number>((total, amount) => total + (amount ?? 0), 0);
}
