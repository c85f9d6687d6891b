import { listSome, plural } from '../../base/text/words.ts';
import { metricOf, NEWLY_FAILING } from '../../measure/metrics/metrics.ts';
import type { Labels } from '../../measure/observation.ts';
import { tidy } from '../../measure/summary/scope.ts';
import type { Limit } from '../../policy/policy.ts';
import { isWithin } from '../../policy/requirements.ts';
import { measuresChecked, requirementsFor } from '../../policy/resolve.ts';
import type { Standing } from '../../report/case-result.ts';
import { isSettledByRounds, isWithinScope } from '../baseline/across-runs.ts';
import { holdsBrokenCases, mustNotBreak, mustPass } from '../obligations/defaults.ts';
import { broken, type CheckResult, gap, metIf, smallGap, WITHIN_NOISE } from '../obligations/outcomes.ts';
import { checkedScopes } from '../obligations/scopes.ts';
import type { Run } from '../run.ts';
import type { Finding } from '../settling/inquiry.ts';
import { wavers } from '../settling/inquiry.ts';
import type { Trial } from '../settling/trials.ts';
import { nextStepOfSuspects, wasCutShort } from './next-step.ts';

/** Checks the broken cases against `max_newly_failing`, and names the suspects that could not be confirmed. */
export function checkNewlyFailing(run: Run): CheckResult[] {
  const { compared, summary, policy, evidence } = run;
  if (!compared) return [];
  const limited = checkedScopes(summary, policy, evidence.route).flatMap(({ scope: { labels }, role }) => {
    const limit = requirementsFor(policy, labels).limits.find(({ metric }) => metric === NEWLY_FAILING.name);
    return limit && role !== 'unnamed' ? { labels, limit } : [];
  });
  const failing = newlyFailing(run);
  const stated = limited.map(({ labels, limit }) =>
    checkLimit(
      failing.filter(({ now }) => isWithinScope(now, labels)),
      labels,
      limit,
      run,
    ),
  );
  const unlimited = failing.filter(({ now }) => !limited.some(({ labels }) => isWithinScope(now, labels)));
  const [held = [], tolerated = []] = [true, false].map((wanted) =>
    unlimited.filter(({ now }) => mustNotBreak(run, now) === wanted),
  );
  const counted = new Set(failing);
  // A call that failed, and was never to be rerun, is for the checks of errors.
  const suspects = withStanding(run, 'suspect').filter(
    (trial) => !counted.has(trial) && (trial.now.status === 'failed' || trial.now.reruns || wasCutShort(run, trial)),
  );
  return [
    ...stated,
    ...(holdsBrokenCases(run) || held.length > 0 ? [checkDefault(held, run)] : []),
    ...(tolerated.length > 0 ? [checkTolerated(tolerated, run)] : []),
    ...(suspects.length > 0 ? [checkSuspects(suspects, run)] : []),
  ];
}

/** Recorded answers cannot be rerun, so where their number is limited, each that flipped counts. */
export function newlyFailing(run: Run): Trial[] {
  const { origin } = run.evidence;
  const isLimited = measuresChecked(run.policy).has(NEWLY_FAILING.measure);
  const isFinal = ({ now }: Trial): boolean =>
    now.status === 'failed' && origin !== 'suite' && (isLimited || (origin === 'saved' && mustNotBreak(run, now)));
  return [...withStanding(run, 'broken'), ...withStanding(run, 'suspect').filter(isFinal)];
}

export function idsOf(trials: Trial[]): string[] {
  return [...new Set(trials.map(({ now: { id, variant } }) => (variant === undefined ? id : `${id} (${variant})`)))];
}

function withStanding({ compared }: Run, wanted: Standing): Finding[] {
  return compared?.inquiry.all.filter(({ standing }) => standing === wanted) ?? [];
}

/** With no case in common, none could be found to have broken. */
function checkLimit(failing: Trial[], labels: Labels, limit: Limit, { compared, cases, policy }: Run): CheckResult {
  const check = checkCount(failing, labels, limit);
  if (compared?.inquiry.all.length || cases?.every(({ status }) => status === 'passed')) return check;
  const message =
    'No case is in the baseline too, so newly failing cases were not looked for. Keep their ids the same.';
  return {
    ...check,
    actual: null,
    ...(limit.severity === 'fail' ? gap : smallGap)(message, 'on_missing_baseline', policy),
  };
}

function checkCount(failing: Trial[], labels: Labels, limit: Limit): CheckResult {
  const ids = idsOf(failing);
  const found =
    ids.length === 0
      ? 'No case is newly failing'
      : `${plural(ids.length, 'case is', 'cases are')} newly failing: ${listSome(ids)}`;
  return {
    labels,
    metric: NEWLY_FAILING.name,
    kind: 'threshold',
    ...metIf(isWithin(ids.length, limit), limit.severity),
    actual: ids.length,
    bound: limit.bound,
    limit: limit.value,
    message: `${found}.${limit.value > 0 ? ` The limit is ${limit.value}.` : ''}`,
    source: limit.source ?? failing[0]?.now.source,
  };
}

const atMost = (value: number): Limit => ({ metric: NEWLY_FAILING.name, bound: 'max', value, severity: 'fail' });

function checkDefault(failing: Trial[], run: Run): CheckResult {
  const check = checkLimit(failing, {}, atMost(0), run);
  if (check.outcome !== 'broken') return { ...check, isImplied: true };
  // Where every case must pass, that check names them already.
  const isQuiet = run.cases !== undefined && failing.every(({ now }) => mustPass(run, now));
  return { ...check, isQuiet, message: `${check.message} ${ALLOW_MORE}` };
}

const ALLOW_MORE = 'To allow more, set max_newly_failing.';

/** A written tolerance on the answers allows its share of the cases. */
function checkTolerated(failing: Trial[], { policy, compared }: Run): CheckResult {
  const cases = idsOf(compared?.inquiry.all ?? []).length;
  const shares = policy.global.regression.filter(
    ({ metric, severity }) => policy.significance && severity === 'fail' && isSettledByRounds(metricOf(metric)),
  );
  const limit = Math.min(...shares.map(({ amount }) => Math.floor(tidy(amount * cases))));
  if (idsOf(failing).length > limit) {
    const check = checkCount(failing, {}, atMost(limit));
    return { ...check, message: `${check.message} ${ALLOW_MORE}` };
  }
  // The warning has no limit behind it, so it shows none.
  const { bound: _bound, limit: _limit, message, ...check } = checkCount(failing, {}, atMost(0));
  return { ...check, ...broken('warn'), kind: 'rule', message: `${message} Set max_newly_failing to gate this.` };
}

const WAIT_FOR_HISTORY = 'Read the answers, or wait until the base branch has more runs to compare with.';

/** Where other cases are known to be flaky, a failure that was not rerun is too common to warn of. */
function checkSuspects(suspects: Finding[], run: Run): CheckResult {
  const ids = idsOf(suspects);
  const found = `${plural(ids.length, 'case')} passed in the baseline and ${ids.length === 1 ? 'fails' : 'fail'} now: ${listSome(ids)}.`;
  const common = { labels: {}, metric: 'newly_failing_cases', kind: 'rule', actual: ids.length } as const;
  const remedy = nextStepOfSuspects(run, suspects);
  if (suspects.some((one) => wasCutShort(run, one)))
    return {
      ...common,
      ...gap(
        `${found} The reruns ended before they could confirm or clear that. ${remedy}`,
        'on_partial_data',
        run.policy,
      ),
    };
  const isSteady = run.compared?.inquiry.isSteady;
  const isLikely = isSteady || suspects.some(({ now, chance }) => now.reruns && chance > 0.5);
  const doubt = !isSteady && `${describeFlakiness(suspects, run)}, so this may be chance.`;
  return {
    ...common,
    ...WITHIN_NOISE,
    ...(isLikely && run.policy.on_inconclusive !== 'fail' && { status: 'warn' }),
    message: [found, doubt, remedy ?? (doubt && WAIT_FOR_HISTORY)].filter(Boolean).join(' '),
  };
}

function describeFlakiness(suspects: Finding[], { compared }: Run): string {
  const ids = new Set(suspects.map(({ now }) => now.id));
  if (compared?.inquiry.all.some((one) => !ids.has(one.now.id) && wavers(one))) return 'Other cases are flaky';
  return ids.size === 1 ? 'Its own results vary' : 'Their own results vary';
}
