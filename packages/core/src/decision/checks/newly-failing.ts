import { listSome, plural } from '../../base/text/words.ts';
import type { Limit } from '../../contract/policy/policy.ts';
import { measuresChecked, requirementsFor } from '../../contract/policy/resolve.ts';
import type { Standing } from '../../contract/report/case-result.ts';
import type { Check } from '../../contract/report/check.ts';
import { metricOf, NEWLY_FAILING } from '../../measure/metrics/metrics.ts';
import type { Labels } from '../../measure/observation.ts';
import { tidy } from '../../measure/summary/scope.ts';
import { isSettledByRounds, isWithinScope } from '../baseline/across-runs.ts';
import type { Run } from '../run.ts';
import type { Trial } from '../settling/trials.ts';
import { isWithin } from './limits.ts';
import { nextStepOfSuspects } from './next-step.ts';
import { targetsOf } from './targets.ts';

/** Checks the broken cases against `max_newly_failing`, and names the suspects that could not be confirmed. */
export function checkNewlyFailing(run: Run): Check[] {
  const { compared, summary, policy, evidence } = run;
  if (!compared) return [];
  const limited = targetsOf(summary, policy, evidence.route).flatMap(({ scope: { labels }, role }) => {
    const limit = requirementsFor(policy, labels).limits.find(({ metric }) => metric === NEWLY_FAILING.name);
    return limit && role !== 'unnamed' ? { labels, limit } : [];
  });
  const broken = newlyFailing(run);
  const stated = limited.map(({ labels, limit }) =>
    checkCount(
      broken.filter(({ now }) => isWithinScope(now, labels)),
      labels,
      limit,
    ),
  );
  const unlimited = broken.filter(({ now }) => !limited.some(({ labels }) => isWithinScope(now, labels)));
  const counted = new Set(broken);
  const suspects = withStanding(run, 'suspect').filter((trial) => !counted.has(trial));
  return [
    ...stated,
    ...(unlimited.length > 0 ? [checkUnlimited(unlimited, run)] : []),
    ...(suspects.length > 0 ? [checkSuspects(suspects, run)] : []),
  ];
}

/** Recorded answers cannot be rerun, so where the policy limits them, each that flipped counts. */
export function newlyFailing(run: Run): Trial[] {
  const isFinal = run.evidence.origin !== 'suite' && measuresChecked(run.policy).has(NEWLY_FAILING.measure);
  return [...withStanding(run, 'broken'), ...(isFinal ? withStanding(run, 'suspect') : [])];
}

export function idsOf(trials: Trial[]): string[] {
  return [...new Set(trials.map(({ now: { id, variant } }) => (variant === undefined ? id : `${id} (${variant})`)))];
}

function withStanding({ compared }: Run, wanted: Standing): Trial[] {
  return [...(compared?.standings ?? [])].flatMap(([trial, standing]) => (standing === wanted ? trial : []));
}

function checkCount(broken: Trial[], labels: Labels, limit: Limit): Check {
  const ids = idsOf(broken);
  const found =
    ids.length === 0
      ? 'No case is newly failing'
      : `${plural(ids.length, 'case is', 'cases are')} newly failing: ${listSome(ids)}`;
  return {
    labels,
    metric: NEWLY_FAILING.name,
    kind: 'threshold',
    status: isWithin(ids.length, limit) ? 'pass' : limit.severity,
    actual: ids.length,
    bound: limit.bound,
    limit: limit.value,
    message: `${found}.${limit.value > 0 ? ` The limit is ${limit.value}.` : ''}`,
    source: limit.source ?? broken[0]?.now.source,
  };
}

/** With no limit written, the default tolerances allow none, and a written tolerance on the answers allows its share. */
function checkUnlimited(broken: Trial[], { policy, compared }: Run): Check {
  const cases = idsOf(compared?.inquiry.all ?? []).length;
  const limits = policy.global.regression.flatMap(({ metric, source, amount, severity }) => {
    if (severity !== 'fail' || !isSettledByRounds(metricOf(metric))) return [];
    if (!source) return 0;
    return policy.significance ? Math.floor(tidy(amount * cases)) : [];
  });
  const limit = Math.min(...limits);
  const blocks = idsOf(broken).length > limit;
  const check = checkCount(
    broken,
    {},
    { metric: NEWLY_FAILING.name, bound: 'max', value: blocks ? limit : 0, severity: blocks ? 'fail' : 'warn' },
  );
  const advice = blocks ? 'To allow more, set max_newly_failing.' : 'Set max_newly_failing to gate this.';
  // The warning has no limit behind it, so it shows none.
  return {
    ...check,
    ...(!blocks && { kind: 'rule', bound: undefined, limit: undefined }),
    message: `${check.message} ${advice}`,
  };
}

const WAIT_FOR_HISTORY = 'Read the answers, or wait until the base branch has more runs to compare with.';

/** Where other cases are known to be flaky, an unconfirmed failure is too common to warn of. */
function checkSuspects(suspects: Trial[], run: Run): Check {
  const ids = idsOf(suspects);
  const found = `${plural(ids.length, 'case')} passed in the baseline and ${ids.length === 1 ? 'fails' : 'fail'} now: ${listSome(ids)}.`;
  const common = { labels: {}, metric: 'newly_failing_cases', kind: 'rule', actual: ids.length } as const;
  const remedy = nextStepOfSuspects(run, suspects);
  if (run.compared?.inquiry.isSteady)
    return { ...common, status: 'warn', message: remedy ? `${found} ${remedy}` : found };
  return {
    ...common,
    status: 'inconclusive',
    message: `${found} Other cases are flaky, so this may be chance. ${remedy ?? WAIT_FOR_HISTORY}`,
  };
}
