import { formatChange, formatPair } from '../../measure/metrics/format.ts';
import { isPreference } from '../../measure/metrics/measures.ts';
import { metricOf } from '../../measure/metrics/metrics.ts';
import { labelOf } from '../../measure/summary/labels.ts';
import { requestsOf, samplesOf } from '../../measure/summary/scope.ts';
import type { Scope, Summary } from '../../measure/summary/summary.ts';
import type { Condition, Policy, Rule } from '../../policy/policy.ts';
import { isWithin } from '../../policy/requirements.ts';
import { requirementsFor } from '../../policy/resolve.ts';
import { type Leaf, leavesOf } from '../../policy/rules.ts';
import { doubtAboutImprovement } from '../baseline/improvement.ts';
import { exceeds, measureChange } from '../baseline/measure-change.ts';
import type { Sides } from '../baseline/sides.ts';
import { type CheckResult, LEFT_OPEN, metIf, unmeasured, WITHIN_NOISE } from '../obligations/outcomes.ts';
import { scopesOfRule } from '../obligations/scopes.ts';
import { alphaOf } from '../significance.ts';
import { bindingMinimum } from './limits.ts';
import { hintFor } from './presence.ts';

/** Ordered, so that "all" is the least of its parts and "any" the greatest (Kleene's three-valued logic). */
const [FALSE, UNKNOWN, TRUE] = [0, 0.5, 1];

interface Fact {
  truth: number;
  text: string;
  /** The candidate lacks the metric, or has less of it than the policy asks. Unlike noise, that breaks a rule. */
  isUnmeasured?: boolean;
}

interface Testing {
  policy: Policy;
  sides: Sides | undefined;
  /** The share of the chance of a false alarm that each comparison gets. */
  alpha: number;
}

export function checkRules(
  summary: Summary,
  policy: Policy,
  sides: Sides | undefined,
  route: string | undefined,
): CheckResult[] {
  const applied = policy.rules.map((rule) => ({ rule, scopes: scopesOfRule(rule, summary, route) }));
  const comparisons = applied.flatMap(({ rule, scopes }) =>
    scopes.flatMap(() => leavesOf(rule.require).filter((leaf) => 'moves' in leaf)),
  );
  const run = { policy, sides, alpha: alphaOf(policy) / Math.max(1, comparisons.length) };
  return applied.flatMap(({ rule, scopes }) => {
    if (scopes.length > 0 || route !== undefined) return scopes.map((scope) => checkRule(rule, scope, run));
    const [field = '', pattern = ''] = Object.entries(rule.where)[0] ?? [];
    const hint = hintFor(
      pattern,
      field,
      summary.scopes.flatMap(({ labels }) => labelOf(labels, field) ?? []),
    );
    const message = `The rule "${rule.name}" matches no traffic.${hint}`;
    return {
      labels: rule.where,
      metric: rule.name,
      kind: 'rule',
      ...unmeasured(rule.severity),
      actual: null,
      message,
      source: rule.source,
    };
  });
}

function checkRule(rule: Rule, scope: Scope, run: Testing): CheckResult {
  const facts = new Map(leavesOf(rule.require).map((leaf) => [leaf, factOf(leaf, scope, run)]));
  const truth = truthOf(rule.require, facts);
  const isUnmeasured = truth === UNKNOWN && [...facts.values()].some((fact) => fact.isUnmeasured);
  const undecided = isUnmeasured ? unmeasured(rule.severity) : run.sides ? WITHIN_NOISE : LEFT_OPEN;
  const nextStep = isUnmeasured
    ? 'Record the missing values.'
    : run.sides
      ? 'Record more traffic on both sides.'
      : 'Give a baseline.';
  const verdict = truth === UNKNOWN ? 'cannot be decided' : truth === TRUE ? 'holds' : 'is broken';
  return {
    labels: scope.labels,
    metric: rule.name,
    kind: 'rule',
    ...(truth === UNKNOWN ? undecided : metIf(truth === TRUE, rule.severity)),
    actual: null,
    message: `The rule "${rule.name}" ${verdict}: ${[...new Set([...facts.values()].map(({ text }) => text))].join('; ')}.${truth === UNKNOWN ? ` ${nextStep}` : ''}`,
    samples: requestsOf(scope),
    source: rule.source,
  };
}

function truthOf(condition: Condition, facts: Map<Leaf, Fact>): number {
  if ('metric' in condition) return facts.get(condition)?.truth ?? UNKNOWN;
  if ('not' in condition) return TRUE - truthOf(condition.not, facts);
  if ('all' in condition) return Math.min(...condition.all.map((part) => truthOf(part, facts)));
  return Math.max(...condition.any.map((part) => truthOf(part, facts)));
}

function factOf(leaf: Leaf, scope: Scope, { policy, sides, alpha }: Testing): Fact {
  const metric = metricOf(leaf.metric);
  const { label, unit } = metric;
  const actual = scope.metrics[metric.name];
  if (typeof actual !== 'number' && isPreference(metric.measure) && !sides)
    return { truth: UNKNOWN, text: `${label} has no baseline` };
  if (typeof actual !== 'number') return { truth: UNKNOWN, text: `${label} was not measured`, isUnmeasured: true };
  if (samplesOf(scope, metric) < (bindingMinimum(requirementsFor(policy, scope.labels).min_sample_size)?.value ?? 0)) {
    return { truth: UNKNOWN, text: `${label} has too few samples`, isUnmeasured: true };
  }
  if ('bound' in leaf) {
    const [value, limit] = formatPair(actual, leaf.value, unit);
    return { truth: isWithin(actual, leaf) ? TRUE : FALSE, text: `${label} is ${value} (${leaf.bound} ${limit})` };
  }

  const counterpart = sides?.counterpart(scope.labels);
  const change = sides && measureChange(sides, scope, metric, alphaOf(policy));
  if (!change || !counterpart) return { truth: UNKNOWN, text: `${label} has no baseline` };
  const direction = leaf.moves === 'up' ? 'higher' : 'lower';
  const text = `${label} changed by ${formatChange(change.after - change.before, change.before, unit)}`;
  if (!exceeds(change, direction, leaf.by)) return { truth: FALSE, text };
  if (policy.significance && change.p[direction] > alpha)
    return { truth: UNKNOWN, text: `${text}, which may be noise` };
  const doubt = direction !== metric.worse && doubtAboutImprovement(counterpart, scope, metric, sides);
  return doubt ? { truth: UNKNOWN, text: `${text}, but ${doubt}` } : { truth: TRUE, text };
}
