import type { Source } from '../../base/source.ts';
import { didYouMean } from '../../base/text/suggest.ts';
import { listSome } from '../../base/text/words.ts';
import type { Policy, Requirements } from '../../contract/policy/policy.ts';
import { matchesPattern, requirementsFor, sectionFor } from '../../contract/policy/resolve.ts';
import type { Check } from '../../contract/report/check.ts';
import { MONTHLY_CHANGE, metricOf, NEWLY_FAILING } from '../../measure/metrics/metrics.ts';
import type { Labels } from '../../measure/observation.ts';
import { labelOf } from '../../measure/summary/labels.ts';
import { isAllTraffic, samplesOf } from '../../measure/summary/scope.ts';
import type { Scope, Summary } from '../../measure/summary/summary.ts';

/** A scope that the policy has something to ask of. */
export interface Target {
  scope: Scope;
  requirements: Requirements;
  /**
   * `named`: all traffic, or a value that the policy names, where limits apply exactly.
   * `discovered`: another value of a cohort field, where a limit must be exceeded significantly.
   * `unnamed`: any other route, which is only compared with the baseline.
   */
  role: 'named' | 'discovered' | 'unnamed';
  /** It covers everything that the run looked at. */
  isTop: boolean;
}

/** With `route`, the summary holds that route's traffic alone, and the route stands in for all traffic. */
export function targetsOf(summary: Summary, policy: Policy, route: string | undefined): Target[] {
  return summary.scopes.flatMap((scope): Target[] => {
    const role = roleOf(scope.labels, policy, route);
    if (!role) return [];
    const stated = requirementsFor(route === undefined ? policy : narrowedTo(route, policy), scope.labels);
    // These limits are on a comparison with the baseline, and have checks of their own.
    const requirements = {
      ...stated,
      limits: stated.limits.filter(({ metric }) => metric !== NEWLY_FAILING.name && metric !== MONTHLY_CHANGE.name),
    };
    return [
      {
        scope,
        role,
        isTop: isAllTraffic(scope.labels) || (route !== undefined && scope.labels.route === route),
        requirements: policy.is_default ? onlyMeasured(requirements, scope) : requirements,
      },
    ];
  });
}

/** Whatever the policy names must have been seen: a renamed route would otherwise pass unchecked. */
export function checkPresence(summary: Summary, policy: Policy, route: string | undefined): Check[] {
  const valuesOf = (field: string): string[] => summary.scopes.flatMap(({ labels }) => labelOf(labels, field) ?? []);
  const absent = (labels: Labels, message: string, source: Source | undefined): Check => ({
    labels,
    metric: 'requests',
    kind: 'threshold',
    status: 'fail',
    actual: 0,
    samples: 0,
    message,
    source,
  });

  const fields = policy.cohorts
    .filter(({ field }) => valuesOf(field).length === 0)
    .map(({ field, source }) =>
      absent({}, `No record has the cohort field "${field}". Record it, or take it out of the policy.`, source),
    );
  // One route need not see every value that the policy names.
  const named = route === undefined ? policy.sections : [];
  const values = named.flatMap(({ field, pattern, source }) => {
    const seen = valuesOf(field);
    if (seen.some((value) => matchesPattern(pattern, value))) return [];
    return absent(
      { [field]: pattern },
      `No traffic, though the policy names it.${hintFor(pattern, field, seen)}`,
      source,
    );
  });
  return [...fields, ...values];
}

/** Says what the data has in place of a value that it lacks. */
export function hintFor(wanted: string, field: string, seen: string[]): string {
  if (seen.length === 0) return ` No record has a ${field}.`;
  return didYouMean(wanted, seen) || ` The data has ${listSome(seen, 5)}.`;
}

function roleOf(labels: Labels, policy: Policy, route: string | undefined): Target['role'] | undefined {
  if (isAllTraffic(labels)) return route === undefined ? 'named' : undefined;
  if (sectionFor(policy, labels) || (route !== undefined && labels.route === route)) return 'named';
  if (policy.cohorts.some(({ field }) => Object.hasOwn(labels, field))) return 'discovered';
  return labels.route === undefined && labels.variant === undefined ? undefined : 'unnamed';
}

function narrowedTo(route: string, policy: Policy): Policy {
  return { ...policy, global: requirementsFor(policy, { route }) };
}

function onlyMeasured(requirements: Requirements, scope: Scope): Requirements {
  const measured = ({ metric }: { metric: string }): boolean => samplesOf(scope, metricOf(metric)) > 0;
  return { ...requirements, limits: requirements.limits.filter(measured) };
}
