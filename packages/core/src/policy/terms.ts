import { metricOf } from '../measure/metrics/metrics.ts';
import type { Labels } from '../measure/observation.ts';
import { EMPTY_POLICY } from './defaults.ts';
import type { Limit, Policy, Requirements, Tolerance } from './policy.ts';
import { inherit } from './requirements.ts';
import { matchesPattern, measuresChecked } from './resolve.ts';
import { leavesOf } from './rules.ts';
import { speaksOf, speaksOfBrokenCases, subjectOf, writtenTerms } from './subjects.ts';

/** What a run is held to: a suite's gates, a policy, both or neither. */
export interface Terms {
  gates?: Requirements;
  policy?: Policy;
  /** Only some of the suite's cases or models were run. */
  filtered?: boolean;
  /** Every case must pass even with a baseline, as in a test runner, until a term on the answers says otherwise. */
  mustAllPass?: boolean;
}

/** What was written, and each of the `defaults` that it does not replace. Gates join `global`, where the policy wins. */
export function policyOf({ gates, policy: given }: Terms, defaults: Policy, hasCases: boolean): Policy {
  const policy = given?.is_default ? undefined : given;
  if (!gates && !policy) return defaults;
  const base = policy ?? EMPTY_POLICY;
  const written = gates ? { ...base, global: inherit(gates, base.global) } : base;
  const hasPolicy = (policy !== undefined && !hasOnlyExceptions(policy)) || Boolean(gates?.regression.length);
  const [anywhere, ofAll] = [writtenTerms(written), writtenTerms(written, {})];

  const keepsLimit = ({ metric }: Limit): boolean =>
    subjectOf(metric) === 'errors'
      ? !ofAll.some(({ subject, compares }) => subject === 'errors' && !compares)
      : !hasPolicy;
  const keepsTolerance = ({ metric }: Tolerance): boolean => {
    const subject = subjectOf(metric);
    // Among cases, a fall in quality is many cases that broke a little.
    if (subject === 'answers' && hasCases) return !speaksOfBrokenCases(anywhere);
    if (subject === 'answers' || subject === 'errors') return !speaksOf(anywhere, subject);
    return !hasPolicy;
  };
  const { limits, regression, min_sample_size } = defaults.global;
  const kept = {
    limits: limits.filter(keepsLimit),
    regression: regression.filter(keepsTolerance),
    min_sample_size: hasPolicy ? undefined : min_sample_size,
  };
  return {
    ...written,
    ...(!hasPolicy && !gates && { is_default: true }),
    global: {
      limits: [...written.global.limits, ...kept.limits],
      regression: [...written.global.regression, ...kept.regression],
      min_sample_size: written.global.min_sample_size ?? kept.min_sample_size,
    },
  };
}

/** Whether a limit, tolerance or rule on latency was written that can block the change. */
export function blocksOnTime({ gates, policy: given }: Terms): boolean {
  const { global, sections, rules } = given && !given.is_default ? given : EMPTY_POLICY;
  const stated = [gates ?? global, global, ...sections].flatMap(({ limits, regression }) => [...limits, ...regression]);
  const inRules = rules.flatMap(({ require, severity }) =>
    leavesOf(require).map(({ metric }) => ({ metric, severity })),
  );
  return [...stated, ...inRules].some(({ metric, severity }) => severity === 'fail' && metricOf(metric).unit === 'ms');
}

/** A policy that was written to make one exception must not switch off the defaults that it makes it to. */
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
