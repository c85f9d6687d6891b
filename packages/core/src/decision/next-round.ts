import { metricOf } from '../measure/metrics/metrics.ts';
import { zAbove } from '../measure/statistics/distributions.ts';
import { isAllTraffic } from '../measure/summary/scope.ts';
import { EMPTY_POLICY } from '../policy/defaults.ts';
import type { Terms } from '../policy/terms.ts';
import type { Draw } from '../report/case-result.ts';
import type { Check } from '../report/check.ts';
import { type BaselineInput, casesOf, type Evidence } from '../report/evidence.ts';
import { DEFAULT_SETTLE, type Rerun, rerunsAllowed } from '../report/settling.ts';
import { callsPerRound, isSettledByRounds, looksOf, measureAcrossRuns, roundsAllowed } from './baseline/across-runs.ts';
import { inquire } from './baseline/case-changes.ts';
import { mayHaveMetSpell } from './baseline/spell.ts';
import { checkPolicy } from './checks/all.ts';
import { checkNewlyFailing } from './checks/newly-failing.ts';
import { allowsNoBreak } from './obligations/defaults.ts';
import { canRerun, runOf } from './prepare-run.ts';
import type { Run } from './run.ts';
import { batchOf, rerunOf, rerunsOfFixes, rerunsOfSuspects } from './settling/suspects.ts';
import type { Trial } from './settling/trials.ts';
import { alphaOf } from './significance.ts';

/** The calls to make next: for suspects, for a bad spell, for a fall that may be noise, then for fixes. None: settled. */
export function nextRound(evidence: Evidence, terms: Terms, baseline: BaselineInput | undefined): Rerun[] {
  const { allowed = 0, calls = 0, excluded = [] } = evidence.settling ?? {};
  const left = allowed - calls;
  const policy = terms.policy ?? EMPTY_POLICY;
  if (left <= 0 || !baseline || 'missing' in baseline || !policy.significance) return [];
  // Summaries take far longer than pairing, and only whole rounds need them.
  const earlier =
    'evidence' in baseline
      ? {
          name: baseline.name,
          isLive: canRerun(baseline.evidence),
          data: { scopes: [], segments: [], cases: casesOf(baseline.evidence) },
        }
      : baseline;
  const results = casesOf(evidence) ?? [];
  // A whole run without one answer is a no-go whatever its reruns do.
  const hasNoAnswer = results.every(({ observations }) => observations.every(({ status }) => status === 'error'));
  if (hasNoAnswer && !evidence.shard) return [];
  const whole = inquire(earlier, results, evidence, policy);
  const inquiry = {
    ...whole,
    all: whole.all.filter(({ now, isEcho }) => !isEcho && !excluded.includes(now.model ?? '')),
  };
  const isBlocked = whole.all.some(({ standing, now }) => standing === 'broken' && allowsNoBreak({ policy }, now));
  const suspects = rerunsOfSuspects(inquiry, left, allowed, isBlocked);
  if (suspects.length > 0) return suspects;
  const slips = batchOf(mayHaveMetSpell(inquiry.all, left), false, left);
  if (slips.length > 0) return slips;

  const done = inquiry.all[0]?.now.reruns?.rounds?.length ?? 0;
  const more = Math.min(Math.floor(left / callsPerRound(inquiry)), roundsAllowed(allowed, callsPerRound(whole)) - done);
  const isRaised = allowed > rerunsAllowed(DEFAULT_SETTLE, callsPerRound(whole), evidence.shard?.count);
  const isWorthAsking = inquiry.all.length > 0 && more >= 1 && whole.all.some(mayHaveFallen);
  if (!isWorthAsking || !roundsCouldSettle(runOf(evidence, terms, { baseline }), more, isRaised))
    return rerunsOfFixes(inquiry, left);
  const sides = inquiry.isLive ? (['candidate', 'baseline'] as const) : (['candidate'] as const);
  return inquiry.all.flatMap((trial) => sides.map((side) => rerunOf(trial, side, 'round')));
}

/** No mean can have fallen unless some case did, and that is far quicker to tell than whether the fall matters. */
function mayHaveFallen({ now, was, runs }: Trial): boolean {
  if (now.status !== 'passed' && now.status !== was.status) return true;
  if (now.quality !== was.quality && !((now.quality ?? -1) > (was.quality ?? 1))) return true;
  const isBelow = (later: Draw, earlier: Draw): boolean =>
    later.passed * earlier.total < earlier.passed * later.total || (later.quality ?? 0) < (earlier.quality ?? 0);
  return runs.after.some((later) => runs.before.some((earlier) => isBelow(later, earlier)));
}

/**
 * The answers fell past their tolerance, `more` rounds could confirm that, and nothing else blocks the change. Some
 * small route is open in most runs, so routes and cohorts get rounds only where `settle` was raised.
 */
function roundsCouldSettle(run: Run, more: number, isRaised: boolean): boolean {
  const checks = checkPolicy(run);
  const tests = checks.filter(({ kind, p_value }) => kind === 'regression' && p_value !== undefined).length;
  const isOpen = ({ kind, status, labels, metric, interval }: Check): boolean =>
    kind === 'regression' &&
    status === 'inconclusive' &&
    interval !== undefined &&
    (isRaised || isAllTraffic(labels)) &&
    isSettledByRounds(metricOf(metric));
  const open = checks.filter(isOpen);
  if (open.length === 0 || checkNewlyFailing(run).some(fails)) return false;
  // A shard lacks routes and samples that the policy asks for, so neither its failures nor its p-values say anything.
  if (run.evidence.shard) return true;
  // One draw is too little to give up on, for someone who has asked for more.
  const isEarly = isRaised && !run.compared?.inquiry.all.some(({ runs }) => runs.after.length > 1);
  return (
    (isEarly || open.some((check) => !isFutile(run, check, more, alphaOf(run.policy) / tests))) && !checks.some(fails)
  );
}

function fails({ status }: Check): boolean {
  return status === 'fail';
}

/** The usual bound for ending a trial early. */
const LEAST_POWER = 0.2;

/** Even if the fall is as large as it looks, `more` rounds would seldom reach the `level` (Lan and Wittes, 1988). */
function isFutile(
  { compared, evidence }: Run,
  { labels, metric, p_value }: Check,
  more: number,
  level: number,
): boolean {
  if (!compared) return true;
  const { all, isLive } = compared.inquiry;
  const p = measureAcrossRuns(all, labels, metricOf(metric), level, 1)?.p.lower ?? p_value ?? 1;
  const runsOn = (side: keyof Trial['runs']): number =>
    all.reduce((most, { runs }) => Math.max(most, runs[side].length), 1);
  const [before, after] = [runsOn('before'), runsOn('after')];
  const known = (1 / (before + (isLive ? more : 0)) + 1 / (after + more)) / (1 / before + 1 / after);
  const needed = zAbove(level / looksOf(evidence, compared.inquiry));
  return zAbove(p) / Math.sqrt(known) + zAbove(LEAST_POWER) * Math.sqrt(1 - known) < needed;
}
