import { blocksAny } from '../../report/check.ts';
import type { Shard } from '../../report/shard.ts';
import { checkForecast } from '../bill/forecast.ts';
import { applyAcceptances } from '../exceptions/accept.ts';
import { checkUnanswered, obligationsOf } from '../obligations/obligations.ts';
import { type CheckResult, LEFT_OPEN, shownOf } from '../obligations/outcomes.ts';
import { type CheckedScope, checkedScopes } from '../obligations/scopes.ts';
import type { Run } from '../run.ts';
import { checkAnyPassed, checkEveryPass, checkMinPasses, checkUndecidedCases, checkUnscoredCases } from './answers.ts';
import { checkCreep } from './creep.ts';
import { checkDiscovered } from './discovered.ts';
import { checkErrors, checkShortOutage } from './errors.ts';
import { checkEvaluators, checkRequired } from './evaluators.ts';
import { checkLimits } from './limits.ts';
import { allowingForLoad } from './load.ts';
import { checkMissingBaseline } from './missing-baseline.ts';
import { checkNewlyFailing } from './newly-failing.ts';
import { nextStepOfSuite } from './next-step.ts';
import { checkAnythingRan, checkStopped } from './nothing-ran.ts';
import { checkMeasuredShare, checkVolume } from './partial-data.ts';
import { checkPreferences } from './preference.ts';
import { checkPresence } from './presence.ts';
import { checkRegressions } from './regression.ts';
import { checkRules } from './rules.ts';
import { checkMissingAnswers, checkReview, checkUnexpectedAnswers } from './saved-answers.ts';
import { allowingForReplay } from './untimed.ts';
import { checkWeakened } from './weakened.ts';

type Checker = (run: Run) => CheckResult[];

/** They ask whether the figures can be trusted, so a baseline that was read just now is put to them too. */
const OF_EVIDENCE: Checker[] = [checkMissingAnswers, checkErrors, checkEvaluators, checkMeasuredShare];

/** One case settles each, so a shard can already say it. */
const OF_ONE_CASE: Checker[] = [checkRequired, checkMinPasses];

/** The same for every command. Each gives nothing where the run has nothing of its kind. */
const CHECKERS: Checker[] = [
  ...OF_EVIDENCE,
  ...OF_ONE_CASE,
  checkUnexpectedAnswers,
  checkEveryPass,
  checkUnscoredCases,
  checkUndecidedCases,
  checkVolume,
  checkShortOutage,
  checkWeakened,
  checkCreep,
  checkReview,
  checkPolicy,
  checkNewlyFailing,
  checkPreferences,
  checkForecast,
];

/** Every check of a run. Whatever was asked for, and no check answers, is among them as unmeasured. */
export function checkRun(run: Run): CheckResult[] {
  const fatal = checkAnythingRan(run);
  // Every other check would only repeat it.
  if (fatal) return [fatal];
  const obligations = obligationsOf(run);
  const checked = CHECKERS.flatMap((check) => check(run));
  const found = [
    ...allowingForLoad(checked, run).map((result) => allowingForReplay(result, run)),
    ...checkMissingBaseline(run, obligations),
  ];
  const results = applyAcceptances([...found, ...checkUnanswered(obligations, found, run)], run);
  return blocksAny(shownOf(results), run.policy) ? results : [...results, ...checkAnyPassed(run)];
}

/** The limits, tolerances and rules. */
export function checkPolicy(run: Run): CheckResult[] {
  const { policy, summary, sides } = run;
  const { route } = run.evidence;
  const scopes = checkedScopes(summary, policy, route);
  const withRole = (wanted: CheckedScope['role']): CheckedScope[] => scopes.filter(({ role }) => role === wanted);
  return [
    ...checkPresence(summary, policy, route),
    ...withRole('named').flatMap(({ scope, requirements }) => checkLimits(scope, requirements, run)),
    ...checkDiscovered(withRole('discovered'), run),
    ...(sides ? checkRegressions(scopes, sides, run, (metric) => nextStepOfSuite(run, metric)) : []),
    ...checkRules(summary, policy, sides, route),
  ];
}

export function checkEvidence(run: Run): CheckResult[] {
  const fatal = checkAnythingRan(run);
  return fatal ? [fatal] : OF_EVIDENCE.flatMap((check) => check(run));
}

/** A part of the cases says nothing of a mean or a percentile, so the policy waits for the merge. */
export function checkShard(run: Run, { index, count }: Shard): CheckResult[] {
  const stopped = checkStopped(run);
  if (stopped) return [stopped];
  const message = `This is shard ${index} of ${count}. The verdict comes from merging them all.`;
  return [
    ...(run.cases ? OF_ONE_CASE.flatMap((check) => check(run)) : []),
    { labels: {}, metric: 'shard', kind: 'rule', actual: null, message, ...LEFT_OPEN },
  ];
}
