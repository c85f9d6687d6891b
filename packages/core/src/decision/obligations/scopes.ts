import { isComparison, metricOf } from '../../measure/metrics/metrics.ts';
import type { Labels } from '../../measure/observation.ts';
import { isAllTraffic, samplesOf } from '../../measure/summary/scope.ts';
import type { Scope, Summary } from '../../measure/summary/summary.ts';
import type { Limit, Policy, Requirements, Rule } from '../../policy/policy.ts';
import { matchesPattern, requirementsFor, sectionFor } from '../../policy/resolve.ts';
import { isDefault, subjectOf } from '../../policy/subjects.ts';

/** A scope that the policy has something to ask of. */
export interface CheckedScope {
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
export function checkedScopes(summary: Summary, policy: Policy, route: string | undefined): CheckedScope[] {
  return summary.scopes.flatMap((scope): CheckedScope[] => {
    const role = roleOf(scope.labels, policy, route);
    if (!role) return [];
    const stated = requirementsFor(route === undefined ? policy : narrowedTo(route, policy), scope.labels);
    // Comparisons and the default on errors have checks of their own, and any other default skips what the data lacks.
    const isChecked = (limit: Limit): boolean =>
      !isComparison(limit.metric) &&
      (!isDefault(limit) || (subjectOf(limit.metric) !== 'errors' && samplesOf(scope, metricOf(limit.metric)) > 0));
    return [
      {
        scope,
        role,
        isTop: isAllTraffic(scope.labels) || (route !== undefined && scope.labels.route === route),
        requirements: { ...stated, limits: stated.limits.filter(isChecked) },
      },
    ];
  });
}

/** Of the scope that covers everything that the run looked at. */
export function topLabelsOf(route: string | undefined): Labels {
  return route === undefined ? {} : { route };
}

export function scopesOfRule({ where }: Rule, { scopes }: Summary, route: string | undefined): Scope[] {
  const [field, pattern] = Object.entries(where)[0] ?? [];
  if (field === undefined || pattern === undefined) {
    return scopes.filter(({ labels }) => (route === undefined ? isAllTraffic(labels) : labels.route === route));
  }
  return scopes.filter(({ labels }) => Object.hasOwn(labels, field) && matchesPattern(pattern, labels[field] ?? ''));
}

function roleOf(labels: Labels, policy: Policy, route: string | undefined): CheckedScope['role'] | undefined {
  if (isAllTraffic(labels)) return route === undefined ? 'named' : undefined;
  if (sectionFor(policy, labels) || (route !== undefined && labels.route === route)) return 'named';
  if (policy.cohorts.some(({ field }) => Object.hasOwn(labels, field))) return 'discovered';
  return labels.route === undefined && labels.variant === undefined ? undefined : 'unnamed';
}

function narrowedTo(route: string, policy: Policy): Policy {
  return { ...policy, global: requirementsFor(policy, { route }) };
}
