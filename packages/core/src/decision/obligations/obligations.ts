// All that a run was asked for. Each item starts as unmeasured, so a check that forgets to report blocks.

import { capitalize } from '../../base/text/words.ts';
import { isPreference } from '../../measure/metrics/measures.ts';
import { isComparison, MONTHLY_CHANGE, metricOf, NEWLY_FAILING } from '../../measure/metrics/metrics.ts';
import type { Labels } from '../../measure/observation.ts';
import { labelsKey } from '../../measure/summary/scope.ts';
import type { Limit, Tolerance } from '../../policy/policy.ts';
import { requirementsFor } from '../../policy/resolve.ts';
import { leavesOf } from '../../policy/rules.ts';
import { isDefault } from '../../policy/subjects.ts';
import type { Check } from '../../report/check.ts';
import { countOutcome, PREFERENCE } from '../../report/preference.ts';
import type { Run } from '../run.ts';
import { defaultErrorScopes, holdsBrokenCases, requiresEveryPass } from './defaults.ts';
import { evaluatorsOf } from './evaluators.ts';
import { type CheckResult, gap } from './outcomes.ts';
import { preferencesOf } from './preferences.ts';
import { type CheckedScope, checkedScopes, scopesOfRule, topLabelsOf } from './scopes.ts';

/** A limit or tolerance on a scope, a rule, an evaluator, or a default. */
export interface Obligation extends Pick<Check, 'labels' | 'metric' | 'bound' | 'source'> {
  kind: Check['kind'] | 'evaluator';
  /** It needs a baseline. */
  compares?: boolean;
}

export function obligationsOf(run: Run): Obligation[] {
  const { summary, policy, evidence } = run;
  return [
    ...checkedScopes(summary, policy, evidence.route).flatMap((checked) => ofScope(checked, run)),
    ...ofForecast(run),
    ...ofRules(run),
    ...evaluatorsOf(run).map(
      ({ name, source }): Obligation => ({ kind: 'evaluator', labels: {}, metric: name, source }),
    ),
    ...ofPreferences(run),
    ...ofDefaults(run),
  ];
}

/** A result for each obligation that no check has answered. */
export function checkUnanswered(obligations: Obligation[], results: CheckResult[], { policy }: Run): CheckResult[] {
  const answered = new Set(
    results.flatMap((result) => [
      keyOf(result),
      ...(result.evaluators ?? []).map((metric) => keyOf({ kind: 'evaluator', labels: {}, metric })),
    ]),
  );
  const lacksBaseline = results.some(({ metric, kind }) => kind === 'rule' && metric === 'baseline');
  return obligations
    .filter((one) => !answered.has(keyOf(one)) && !(one.compares && lacksBaseline))
    .map(({ kind, labels, metric, bound, source }) => {
      const name = kind === 'evaluator' ? `The evaluator ${metric}` : capitalize(metricOf(metric).label);
      const message = `${name} was not checked, since nothing in this run measures it. Record it, or drop it.`;
      const ruling = gap(message, 'on_partial_data', policy);
      return { kind: kind === 'evaluator' ? 'rule' : kind, labels, metric, bound, source, actual: null, ...ruling };
    });
}

function keyOf({ kind, metric, bound, labels }: Obligation): string {
  return JSON.stringify([kind, metric, bound, labelsKey(labels)]);
}

function ofScope({ scope: { labels }, role, isTop, requirements }: CheckedScope, { policy, sides }: Run): Obligation[] {
  if (role !== 'named') return [];
  const { limits, regression, min_sample_size } = requirements;
  const ofCases = requirementsFor(policy, labels).limits.filter(({ metric }) => metric === NEWLY_FAILING.name);
  // A route answers for its own tolerances, from the first run that has it on both sides.
  const isOwn = (tolerance: Tolerance): boolean =>
    isTop || (!policy.global.regression.includes(tolerance) && (!sides || sides.counterpart(labels) !== undefined));
  return [
    ...[...limits, ...ofCases, ...(min_sample_size ? [min_sample_size] : [])].map((limit) => ofLimit(limit, labels)),
    ...regression
      .filter((tolerance) => !isDefault(tolerance) && isOwn(tolerance))
      .map(({ metric, source }): Obligation => ({ kind: 'regression', labels, metric, source, compares: true })),
  ];
}

function ofLimit({ metric, bound, source }: Limit, labels: Labels): Obligation {
  return { kind: 'threshold', labels, metric, bound, source, compares: isComparison(metric) };
}

/** A forecast is of production's routes, which the run itself need not have. */
function ofForecast({ policy }: Run): Obligation[] {
  const places = [
    { labels: {}, limits: policy.global.limits },
    ...policy.sections.map(({ field, pattern, limits }) => ({ labels: { [field]: pattern }, limits })),
  ];
  return places.flatMap(({ labels, limits }) =>
    limits.filter(({ metric }) => metric === MONTHLY_CHANGE.name).map((limit) => ofLimit(limit, labels)),
  );
}

function ofRules({ policy, summary, evidence }: Run): Obligation[] {
  return policy.rules.flatMap((rule) => {
    const compares = leavesOf(rule.require).some(
      (leaf) => 'moves' in leaf || isPreference(metricOf(leaf.metric).measure),
    );
    return scopesOfRule(rule, summary, evidence.route).map(
      ({ labels }): Obligation => ({ kind: 'rule', labels, metric: rule.name, source: rule.source, compares }),
    );
  });
}

function ofPreferences(run: Run): Obligation[] {
  const all = preferencesOf(run);
  // Shards that were given the baseline have compared already, so their merge needs none.
  const compares = run.sought !== undefined || countOutcome(all, 'recorded') > 0;
  return all[0] ? [{ kind: 'rule', labels: {}, metric: PREFERENCE, source: all[0].result.source, compares }] : [];
}

function ofDefaults(run: Run): Obligation[] {
  const labels = topLabelsOf(run.evidence.route);
  const defaults: [boolean, Obligation][] = [
    [
      defaultErrorScopes(run).some(({ isTop }) => isTop),
      { kind: 'threshold', labels, metric: 'error_rate', bound: 'max' },
    ],
    [requiresEveryPass(run), { kind: 'rule', labels: {}, metric: 'failed_cases' }],
    [
      holdsBrokenCases(run) && (run.baseline ?? run.sought) !== undefined,
      { kind: 'threshold', labels: {}, metric: NEWLY_FAILING.name, bound: 'max', compares: true },
    ],
  ];
  return defaults.flatMap(([applies, obligation]) => (applies ? obligation : []));
}
