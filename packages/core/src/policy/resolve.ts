import { metricOf } from '../measure/metrics/metrics.ts';
import type { Labels } from '../measure/observation.ts';
import type { Policy, Requirements, Section } from './policy.ts';
import { inherit } from './requirements.ts';
import { leavesOf } from './rules.ts';

/** Only `*` is special, and it crosses slashes: routes such as `/users/[id]` and `/users/{id}` stay literal. */
export function matchesPattern(pattern: string, value: string): boolean {
  const [first = '', ...rest] = pattern.split('*');
  const last = rest.pop();
  if (last === undefined) return value === pattern;
  if (!value.startsWith(first)) return false;
  let position = first.length;
  for (const part of rest) {
    const found = value.indexOf(part, position);
    if (found === -1) return false;
    position = found + part.length;
  }
  return value.slice(position).endsWith(last);
}

/** An exact name beats a pattern, and a pattern with more literal text beats one with less. The first wins a tie. */
export function sectionFor(policy: Policy, labels: Labels): Section | undefined {
  const specificity = ({ pattern }: Section): number =>
    pattern.includes('*') ? pattern.replaceAll('*', '').length : Number.MAX_SAFE_INTEGER;
  return policy.sections
    .filter(({ field, pattern }) => Object.hasOwn(labels, field) && matchesPattern(pattern, labels[field] ?? ''))
    .sort((a, b) => specificity(b) - specificity(a))[0];
}

/** What the policy asks of one scope, such as `{ route: '/chat' }`, with what it inherits from `global`. */
export function requirementsFor(policy: Policy, labels: Labels): Requirements {
  const section = sectionFor(policy, labels);
  return section ? inherit(policy.global, section) : policy.global;
}

/** The fields besides the route that the policy needs a scope for. */
export function cohortFields({ cohorts, rules }: Policy): string[] {
  const fields = [...cohorts.map(({ field }) => field), ...rules.flatMap(({ where }) => Object.keys(where))];
  return [...new Set(fields)].filter((field) => field !== 'route');
}

/** Every measure that the policy checks somewhere. */
export function measuresChecked({ global, sections, rules }: Policy): Set<string> {
  const stated = [global, ...sections].flatMap(({ limits, regression }) => [...limits, ...regression]);
  const inRules = rules.flatMap((rule) => leavesOf(rule.require));
  return new Set([...stated, ...inRules].map(({ metric }) => metricOf(metric).measure));
}
