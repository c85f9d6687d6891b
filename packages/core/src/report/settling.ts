import { tidy } from '../measure/summary/scope.ts';

/** The calls that a run made beyond its plan, to settle its checks. */
export interface Settling {
  /** How many it was allowed. */
  allowed: number;
  calls: number;
  /** `null` when a price is unknown. */
  cost_usd: number | null;
  /** The applications that must not be called twice. */
  excluded?: string[];
  /** The budget ended the reruns early. */
  over_budget?: boolean;
  /** Absent where `settle` is written. */
  cap?: CostCap;
}

/** What the reruns may cost, with their judges and simulators. */
export interface CostCap {
  limit_usd: number;
  /** As far as prices are known. */
  spent_usd: number;
  /** It ended the reruns early. */
  reached?: boolean;
}

export const DEFAULT_SETTLE = 2;
/** A small suite would otherwise have too few calls to confirm anything. */
const LEAST_ALLOWED = 100;

/** How many calls `settle` adds to the `planned` ones, in one of `shards` parts of a run. */
export function rerunsAllowed(settle: number, planned: number, shards = 1): number {
  return settle > 1 ? Math.max(Math.floor((settle - 1) * planned), Math.floor(LEAST_ALLOWED / shards)) : 0;
}

export function addSettling(a: Settling, b: Settling): Settling {
  return {
    allowed: a.allowed + b.allowed,
    calls: a.calls + b.calls,
    cost_usd: a.cost_usd === null || b.cost_usd === null ? null : tidy(a.cost_usd + b.cost_usd),
    excluded: a.excluded,
    over_budget: a.over_budget || b.over_budget,
    cap: a.cap && b.cap ? addCaps(a.cap, b.cap) : undefined,
  };
}

function addCaps(a: CostCap, b: CostCap): CostCap {
  return {
    limit_usd: tidy(a.limit_usd + b.limit_usd),
    spent_usd: tidy(a.spent_usd + b.spent_usd),
    reached: a.reached || b.reached,
  };
}

/** Further attempts at one case on one model. */
export interface Rerun {
  id: string;
  model: string;
  variant?: string;
  /** The baseline can be rerun when it is another suite. */
  side: 'candidate' | 'baseline';
  /** `alone` is one attempt. `round` is all of the case's repeats, as a part of running the whole suite again. */
  kind: 'alone' | 'round';
}
