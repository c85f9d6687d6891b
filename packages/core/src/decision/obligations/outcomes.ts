// What the policy makes of each outcome. Every check gets its status here.

import type { Effect, Policy } from '../../policy/policy.ts';
import type { Check, CheckOutcome } from '../../report/check.ts';
import type { Run } from '../run.ts';

/** What the user wrote must rest on this share of its records. */
export const MIN_MEASURED_SHARE = 0.9;

/** A check that has said what the evidence showed. */
export interface CheckResult extends Check {
  outcome: CheckOutcome;
  /** The evaluators that it answers for. */
  evaluators?: string[];
  /** It discharges an obligation, and is of no interest to a reader. */
  isQuiet?: boolean;
  /** A default asked for it, beside the terms that the user wrote. */
  isImplied?: boolean;
}

/** What a reader sees. A default that is met is left out, unless it is all that was checked. */
export function shownOf(results: CheckResult[]): Check[] {
  const loud = results.filter(({ isQuiet }) => !isQuiet);
  const hasOthers = loud.some(({ isImplied, outcome }) => !isImplied && outcome !== 'unmeasured');
  return loud.flatMap(({ isQuiet: _isQuiet, evaluators: _evaluators, isImplied, ...check }) =>
    isImplied && hasOthers && check.outcome === 'met' ? [] : check,
  );
}

export type Ruling = Pick<CheckResult, 'outcome' | 'status'>;
export type Explained = Ruling & Pick<Check, 'message'>;

export const MET: Ruling = { outcome: 'met', status: 'pass' };

/** `on_inconclusive` says whether this blocks. */
export const WITHIN_NOISE: Ruling = { outcome: 'within noise', status: 'inconclusive' };

/** A part that is too small or too new to judge, of a whole that another check answers for. */
export const LEFT_OPEN: Ruling = { outcome: 'unmeasured', status: 'inconclusive' };

export function broken(effect: Effect = 'fail'): Ruling {
  return { outcome: 'broken', status: effect };
}

export function metIf(holds: boolean, effect: Effect = 'fail'): Ruling {
  return holds ? MET : broken(effect);
}

/** For a term with nothing at all behind it, which only its own severity can allow. */
export function unmeasured(effect: Effect = 'fail'): Ruling {
  return { outcome: 'unmeasured', status: effect };
}

/** The keys with which a user allows a gap in the evidence. */
export type Waiver = 'on_partial_data' | 'on_missing_secrets' | 'on_missing_baseline';

/** A gap blocks unless the policy has the key that allows it, and its message then names that key. */
export function gap(message: string, waiver: Waiver, policy: Policy): Explained {
  const status = effectOfWaiver(waiver, policy) ?? 'fail';
  return {
    ...unmeasured(status),
    message: status === 'fail' ? `${message} To allow this, set ${waiver}: warn.` : message,
  };
}

/** A gap within the stated allowance, which warns unless the policy says otherwise. */
export function smallGap(message: string, waiver: Waiver, policy: Policy): Explained {
  return { ...unmeasured(effectOfWaiver(waiver, policy) ?? 'warn'), message };
}

/** For whatever went unmeasured because a judge had no key. */
export function gapOfKey(message: string, { policy, withoutSecrets }: Run): Explained {
  return gap(message, withoutSecrets ? 'on_missing_secrets' : 'on_partial_data', policy);
}

function effectOfWaiver(waiver: Waiver, policy: Policy): Effect | undefined {
  return policy[waiver] ?? (waiver === 'on_missing_secrets' ? policy.on_partial_data : undefined);
}
