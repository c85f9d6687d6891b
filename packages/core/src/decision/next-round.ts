import { metricOf } from '../measure/metrics/metrics.ts';
import { isAllTraffic } from '../measure/summary/scope.ts';
import { EMPTY_POLICY } from '../policy/defaults.ts';
import type { Terms } from '../policy/terms.ts';
import type { Check } from '../report/check.ts';
import { type BaselineInput, casesOf, type Evidence } from '../report/evidence.ts';
import { DEFAULT_SETTLE, type Rerun, rerunsAllowed } from '../report/settling.ts';
import { callsPerRound, isSettledByRounds, roundsAllowed } from './baseline/across-runs.ts';
import { inquire } from './baseline/case-changes.ts';
import { checkPolicy } from './checks/all.ts';
import { checkNewlyFailing } from './checks/newly-failing.ts';
import { canRerun, runOf } from './prepare-run.ts';
import type { Run } from './run.ts';
import { rerunOf, rerunsOfSuspects } from './settling/suspects.ts';
import type { Trial } from './settling/trials.ts';

/** The calls to make next: first for suspects, then whole rounds while a fall may be noise. None means settled. */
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
  const whole = inquire(earlier, casesOf(evidence) ?? [], evidence, policy);
  const mayRerun = ({ now }: Trial): boolean => !excluded.includes(now.model ?? '');
  const inquiry = {
    ...whole,
    all: whole.all.filter(mayRerun),
    byHistory: whole.byHistory.filter(mayRerun),
    byPattern: whole.byPattern.filter(mayRerun),
  };
  const suspects = rerunsOfSuspects(inquiry, left, evidence.shard !== undefined);
  if (suspects.length > 0) return suspects;
  const done = inquiry.all[0]?.now.reruns?.rounds?.length ?? 0;
  const canAfford = callsPerRound(inquiry) <= left && done < roundsAllowed(allowed, callsPerRound(whole));
  const isRaised = allowed > rerunsAllowed(DEFAULT_SETTLE, callsPerRound(whole), evidence.shard?.count);
  if (!canAfford || !isUnsettled(runOf(evidence, terms, { baseline }), isRaised)) return [];
  const sides = inquiry.isLive ? (['candidate', 'baseline'] as const) : (['candidate'] as const);
  return inquiry.all.flatMap((trial) => sides.map((side) => rerunOf(trial, side, 'round')));
}

/**
 * The answers fell past their tolerance, that may be noise, and nothing else blocks the change. Some small route is
 * open in most runs, so routes and cohorts get rounds only where `settle` was raised.
 */
function isUnsettled(run: Run, isRaised: boolean): boolean {
  const checks = checkPolicy(run);
  const isOpen = ({ kind, status, labels, metric, interval }: Check): boolean =>
    kind === 'regression' &&
    status === 'inconclusive' &&
    interval !== undefined &&
    (isRaised || isAllTraffic(labels)) &&
    isSettledByRounds(metricOf(metric));
  // A shard lacks routes and samples that the policy asks for, so its failures say nothing.
  return (
    checks.some(isOpen) &&
    (run.evidence.shard !== undefined ||
      ![...checks, ...checkNewlyFailing(run)].some(({ status }) => status === 'fail'))
  );
}
