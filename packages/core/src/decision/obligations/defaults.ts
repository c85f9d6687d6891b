// Where each default applies: under any policy, until the policy speaks of the default's own subject.

import { groupBy } from '../../base/maps.ts';
import { NEWLY_FAILING } from '../../measure/metrics/metrics.ts';
import type { Labels } from '../../measure/observation.ts';
import { designEffect } from '../../measure/statistics/design-effect.ts';
import type { Proportion } from '../../measure/statistics/rates.ts';
import { findScope, isAllTraffic } from '../../measure/summary/scope.ts';
import type { Scope } from '../../measure/summary/summary.ts';
import type { Limit, Policy } from '../../policy/policy.ts';
import { requirementsFor } from '../../policy/resolve.ts';
import { isDefault, speaksOf, speaksOfBrokenCases, subjectOf, writtenTerms } from '../../policy/subjects.ts';
import type { Run } from '../run.ts';
import type { Outcome } from '../settling/history.ts';
import { isVerdict } from '../settling/trials.ts';
import { topLabelsOf } from './scopes.ts';

/** The calls of one scope that the default limit on errors covers. */
export interface ErrorScope extends Proportion {
  labels: Labels;
  isTop: boolean;
  designEffect: number;
}

/** Any policy replaces the defaults on cost and latency, unless it only makes exceptions to them. */
export function hasPolicy({ global }: Policy): boolean {
  return !global.regression.some((one) => isDefault(one) && ['cost', 'latency'].includes(subjectOf(one.metric)));
}

export function defaultErrorLimit({ global }: Policy): Limit | undefined {
  return global.limits.find((limit) => isDefault(limit) && subjectOf(limit.metric) === 'errors');
}

/** A written tolerance allows for errors only where there is a baseline to hold them to. */
export function allowsErrors({ policy, sides }: Run, labels: Labels): boolean {
  const isCompared = typeof sides?.counterpart(labels)?.metrics.error_rate === 'number';
  return writtenTerms(policy, labels).some(
    ({ subject, compares }) => subject === 'errors' && (isCompared || !compares),
  );
}

/** All traffic and each route, where calls have a status. A saved answer is no call, and may not be missing at all. */
export function defaultErrorScopes(run: Run): ErrorScope[] {
  const { summary, policy, evidence } = run;
  if (!defaultErrorLimit(policy) || evidence.origin === 'saved') return [];
  const top = findScope(summary, topLabelsOf(evidence.route));
  const isAllowed = (labels: Labels): boolean => allowsErrors(run, labels);
  return summary.scopes.flatMap((scope) => {
    const { labels, measures } = scope;
    if (!measures.error || (scope !== top && labels.route === undefined) || isAllowed(labels)) return [];
    const share = scope === top ? shareOfRest(run, scope, 'error', isAllowed) : shareOf(scope, 'error');
    return share.count > 0
      ? { labels, isTop: scope === top, designEffect: designEffect(measures.error), ...share }
      : [];
  });
}

/** Whether "every case passes" covers this case. */
export function mustPass(run: Run, result: Outcome): boolean {
  const isHeldToBaseline = run.evidence.origin === 'suite' && !run.mustAllPass && run.compared?.inquiry.all.length;
  return !isHeldToBaseline && !speaksOf(writtenTerms(run.policy, labelsOf(result)), 'answers');
}

export function requiresEveryPass(run: Run): boolean {
  return run.cases ? run.cases.some((result) => mustPass(run, result)) : recordsThatMustPass(run) !== undefined;
}

/** In telemetry and tasks: how many passed, of the records that have a verdict and that no term on answers covers. */
export function recordsThatMustPass(run: Run): Proportion | undefined {
  const top = findScope(run.summary, topLabelsOf(run.evidence.route));
  const isAllowed = (labels: Labels): boolean => speaksOf(writtenTerms(run.policy, labels), 'answers');
  if (!top || !hasVerdicts(run) || isAllowed(top.labels)) return undefined;
  const rest = shareOfRest(run, top, 'passed', isAllowed);
  return rest.count > 0 ? rest : undefined;
}

/** A `scoring` section that lists no evaluator gets a stand-in, whose passes nobody asked for. */
export function hasVerdicts({ cases, summary, policy }: Run): boolean {
  if (cases) return cases.some(({ test }) => test?.checks.length);
  return findScope(summary, {})?.measures.passed !== undefined && policy.scoring?.evaluators.length !== 0;
}

/** Whether "no case is newly failing" covers this case. */
export function mustNotBreak({ policy }: Pick<Run, 'policy'>, result: Outcome): boolean {
  return !speaksOfBrokenCases(writtenTerms(policy, labelsOf(result)));
}

/** Of `some` cases, those for which a missing verdict could hide what a default forbids: a failure, or a new one that no rerun looked into. */
export function needingVerdict<T extends Outcome>(run: Run, some: T[]): T[] {
  if (some.length === 0) return [];
  const hadPassed = new Set(
    (run.compared?.inquiry.all ?? []).flatMap(({ now, was, standing }) =>
      was.status === 'passed' && standing !== 'broken' && !now.reruns?.alone?.some(isVerdict) ? now : [],
    ),
  );
  return some.filter((result) => mustPass(run, result) || (hadPassed.has(result) && allowsNoBreak(run, result)));
}

/** Whether a break of this one case blocks, by default or because the policy writes that default down. */
export function allowsNoBreak({ policy }: Pick<Run, 'policy'>, result: Outcome): boolean {
  if (mustNotBreak({ policy }, result)) return true;
  const { route } = labelsOf(result);
  return requirementsFor(policy, route === undefined ? {} : { route }).limits.some(
    ({ metric, value, severity }) => metric === NEWLY_FAILING.name && value === 0 && severity === 'fail',
  );
}

export function holdsBrokenCases(run: Run): boolean {
  return run.cases !== undefined && hasVerdicts(run) && run.cases.some((result) => mustNotBreak(run, result));
}

export function labelsOf({ observations }: Outcome): Labels {
  return observations?.[0]?.labels ?? {};
}

function shareOf({ measures }: Scope, measure: string): Proportion {
  return { hits: measures[measure]?.sum ?? 0, count: measures[measure]?.count ?? 0 };
}

/** The whole without the routes, or the values of one field, that the policy has its own terms for. */
function shareOfRest(
  { summary }: Run,
  top: Scope,
  measure: string,
  isAllowed: (labels: Labels) => boolean,
): Proportion {
  const whole = shareOf(top, measure);
  const apart = summary.scopes.filter(
    (scope) => scope !== top && !isAllTraffic(scope.labels) && isAllowed(scope.labels),
  );
  // The scopes of different fields overlap, so only one field's can be taken away: the one that leaves least.
  return [...groupBy(apart, ({ labels }) => Object.keys(labels).join()).values()]
    .map((scopes) =>
      scopes
        .map((scope) => shareOf(scope, measure))
        .reduce((rest, part) => ({ hits: rest.hits - part.hits, count: rest.count - part.count }), whole),
    )
    .reduce((least, rest) => (rest.count < least.count ? rest : least), whole);
}
