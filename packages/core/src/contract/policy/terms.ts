import type { Labels } from '../../measure/observation.ts';
import type { Scope } from '../../measure/summary/summary.ts';
import { EMPTY_POLICY } from './defaults.ts';
import type { Policy, Requirements } from './policy.ts';
import { inherit } from './requirements.ts';
import { matchesPattern, measuresChecked } from './resolve.ts';

/** What a run is held to: a suite's gates, a policy, both or neither. */
export interface Terms {
  gates?: Requirements;
  policy?: Policy;
  /** Only some of the suite's cases or models were run. */
  filtered?: boolean;
  /** With neither gates nor a policy, a failed case is a no-go. */
  mustAllPass?: boolean;
}

/** Gates join a policy's `global` section, where the policy wins. Alone, they keep the default tolerances. */
export function policyOf({ gates, policy }: Terms, fallback: Policy, measuredBefore?: Scope): Policy {
  if (policy && hasOnlyExceptions(policy)) {
    const { global, is_default } = policyOf({ gates }, fallback, measuredBefore);
    return { ...policy, global, is_default };
  }
  if (!gates) return policy ?? fallback;
  if (policy) return { ...policy, global: inherit(gates, policy.global) };

  // Unlike a tolerance that was written, a default one must not fail for a metric that was never measured.
  const defaults = fallback.global.regression.filter(
    ({ metric }) => typeof measuredBefore?.metrics[metric] === 'number',
  );
  return {
    ...EMPTY_POLICY,
    global: { ...gates, regression: gates.regression.length > 0 ? gates.regression : defaults },
  };
}

/** A policy that was written to make one exception must not switch off every check. */
function hasOnlyExceptions(policy: Policy): boolean {
  const asksNothing = measuresChecked(policy).size === 0 && !policy.global.min_sample_size;
  return asksNothing && (policy.accept ?? policy.quarantine) !== undefined;
}

/**
 * The policy for a part of a run. What it says of routes and models that only the rest has is dropped, while a name
 * that the whole run lacks stays, and fails.
 */
export function narrowPolicy(policy: Policy, part: Labels[], whole: Labels[]): Policy {
  const applies = (field: string, pattern: string): boolean => {
    const matches = (labels: Labels): boolean => labels[field] !== undefined && matchesPattern(pattern, labels[field]);
    return part.some(matches) || !whole.some(matches);
  };
  return {
    ...policy,
    sections: policy.sections.filter(({ field, pattern }) => applies(field, pattern)),
    cohorts: policy.cohorts.filter(({ field }) => applies(field, '*')),
    rules: policy.rules.filter(({ where }) => Object.entries(where).every((entry) => applies(...entry))),
  };
}
