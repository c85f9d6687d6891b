import type { Source } from '../base/source.ts';
import type { Change } from '../measure/metrics/format.ts';
import type { Labels } from '../measure/observation.ts';
import type { Effect, Policy } from '../policy/policy.ts';

export type CheckStatus = 'pass' | 'warn' | 'fail' | 'inconclusive';

/** What the evidence showed. A check's status is what the policy makes of that. */
export type CheckOutcome = 'met' | 'broken' | 'within noise' | 'unmeasured';

/** One question put to one scope, with the evidence for its answer. */
export interface Check {
  labels: Labels;
  /** A metric's name, or a rule's. */
  metric: string;
  kind: 'threshold' | 'regression' | 'rule';
  status: CheckStatus;
  /** Absent from the reports of release 1. */
  outcome?: CheckOutcome;
  /** `null` when nothing was measured. */
  actual: number | null;
  /** A plain sentence that stands alone, apart from naming the scope. */
  message: string;
  /** How many observations have the metric. */
  samples?: number;
  /** Their share of the scope's observations, when it is not all of them. */
  coverage?: number;
  /** The line that asks for this check. */
  source?: Source;

  bound?: 'max' | 'min';
  limit?: number;

  baseline?: number | null;
  baseline_samples?: number;
  /** `actual` − `baseline`. */
  change?: number;
  /** Of the change, at the policy's confidence, for this check alone. */
  interval?: { low: number; high: number };
  tolerance?: Change;
  /** Significantly better, and not at the price of errors or lost cases. */
  improved?: boolean;
  /** What drives a regression. */
  why?: string;
  /** The causes in `why` without their figures, so that findings with one cause can be shown as one. */
  causes?: string[];
  /** The policy accepts this regression, for the `reason` given. */
  accepted?: boolean;
  reason?: string;

  method?: string;
  /** One-sided. */
  p_value?: number;
  /** After Holm's correction. */
  adjusted_p_value?: number;
  /** Roughly how many samples in each run would settle an inconclusive check. */
  samples_needed?: number;
}

export function effectOf({ status }: Check, onInconclusive: Effect): Effect {
  return status === 'inconclusive' ? onInconclusive : status;
}

export function blocksAny(checks: Check[], { on_inconclusive }: Pick<Policy, 'on_inconclusive'>): boolean {
  return checks.some((check) => effectOf(check, on_inconclusive) === 'fail');
}

/** A check's `method` under `significance: false`. */
export const STRICT_METHOD = 'strict: any change past the tolerance';
