// Whether the answers passed, where no limit says how many must.

import { groupDigits, plural } from '../../base/text/words.ts';
import { findScope } from '../../measure/summary/scope.ts';
import { speaksOf, writtenTerms } from '../../policy/subjects.ts';
import type { CaseResult } from '../../report/case-result.ts';
import { decidingPreferences } from '../../report/preference.ts';
import { hasVerdicts, mustPass, needingVerdict, recordsThatMustPass } from '../obligations/defaults.ts';
import {
  broken,
  type CheckResult,
  gap,
  MIN_MEASURED_SHARE,
  metIf,
  smallGap,
  unmeasured,
} from '../obligations/outcomes.ts';
import type { Run } from '../run.ts';
import { hasEnoughVerdicts, limitOnScoredShare } from './evaluators.ts';
import { checkOffenders } from './offenders.ts';

const ALLOW_FAILURES = 'To allow some failures, set min_pass_rate.';

/** The default on answers. */
export function checkEveryPass(run: Run): CheckResult[] {
  if (!run.cases) return checkRecords(run);
  const held = run.cases.filter((result) => mustPass(run, result));
  if (held.length === 0) return [];
  const failed = held.filter(({ status }) => status === 'failed');
  const wording = { good: 'No case failed', bad: 'failed', remedy: failed.length < held.length ? ALLOW_FAILURES : '' };
  const notes = { isQuiet: held.every(isUndecided), isImplied: !run.policy.is_default };
  return checkOffenders('failed_cases', failed, wording).map((result) => ({ ...result, ...notes }));
}

export function checkUnscoredCases(run: Run): CheckResult[] {
  const { cases = [], policy } = run;
  if (isScoredShareSaid(run)) return [];
  const lacking = cases.filter((result) => result.status === 'unscored' && !isUndecided(result));
  const unscored = needingVerdict(run, lacking);
  const wording = { bad: 'got no verdict', remedy: 'Fix the judge or evaluator.' };
  return checkOffenders('unscored_cases', unscored, wording, (message) => gap(message, 'on_partial_data', policy));
}

/** A share of missing verdicts that is too large, or that the policy allows, is the scored share's to report. */
function isScoredShareSaid(run: Run): boolean {
  return !hasEnoughVerdicts(run) || limitOnScoredShare(run.policy) !== undefined;
}

function checkRecords(run: Run): CheckResult[] {
  const held = recordsThatMustPass(run);
  if (!held) return [];
  const notPassed = held.count - held.hits;
  const { scored = 0, total = 0, failed = 0 } = run.evidence.coverage?.answers ?? {};
  const short = isScoredShareSaid(run)
    ? Math.max(Math.min(failed, notPassed), notPassed - (total - scored))
    : notPassed;
  const message =
    short === 0
      ? 'No answer failed.'
      : `${groupDigits(short)} of ${plural(held.count, 'answer')} did not pass. ${ALLOW_FAILURES}`;
  return [
    {
      labels: {},
      metric: 'failed_cases',
      kind: 'rule',
      actual: short,
      message,
      ...metIf(short === 0),
      isImplied: true,
    },
  ];
}

/** No policy allows this: a suite that passes nowhere is broken, or tests something else. */
export function checkAnyPassed(run: Run): CheckResult[] {
  const { passed } = findScope(run.summary, {})?.measures ?? {};
  if (!hasVerdicts(run) || passed?.sum) return [];
  const [noun, count] = run.cases
    ? ['case', new Set(run.cases.map(({ id }) => id)).size]
    : ['answer', passed?.count ?? 0];
  const hasFailed = run.cases?.some(({ status }) => status === 'failed') ?? true;
  const remedy = hasFailed ? 'Fix the answers or their checks.' : 'At least one evaluator has to run.';
  const message = `No ${noun} passed, of ${groupDigits(count)}, which no policy allows. ${remedy}`;
  return [
    {
      labels: {},
      metric: 'no_case_passed',
      kind: 'rule',
      actual: count,
      message,
      ...(hasFailed ? broken() : unmeasured()),
    },
  ];
}

export function checkMinPasses({ cases = [] }: Run): CheckResult[] {
  const ruled = cases.filter(({ repeats }) => repeats?.needed !== undefined);
  const short = ruled.filter(({ repeats }) => repeats && repeats.passed < (repeats.needed ?? 0));
  const wording = {
    good: 'Every case passed as often as min_passes asks',
    bad: 'passed less often than min_passes asks',
  };
  return ruled.length > 0 ? checkOffenders('min_passes', short, wording) : [];
}

/** A case that nothing decides is in no pass rate, and can never be newly failing. */
export function checkUndecidedCases(run: Run): CheckResult[] {
  const { cases = [], policy } = run;
  // One whose evaluators were all skipped is named with them.
  const undecided = cases.filter(
    (result) => isUndecided(result) && !result.test?.checks.length && decidingPreferences(result).length === 0,
  );
  const terms = writtenTerms(policy);
  const isRateChecked = terms.some(({ measure }) => ['passed', 'quality', 'newly_failing'].includes(measure));
  // A suite with no evaluator at all may be there to measure what the policy limits, such as cost.
  if (!hasVerdicts(run) && terms.length > 0 && !isRateChecked) return [];
  const needsVerdicts = isRateChecked || !speaksOf(terms, 'answers');
  const isLarge =
    undecided.some((result) => mustPass(run, result)) ||
    (needsVerdicts && cases.length - undecided.length < MIN_MEASURED_SHARE * cases.length);
  const wording = {
    bad: 'with no evaluator, so nothing checked the answer',
    remedy: 'Give each an evaluator or an expected answer.',
  };
  return checkOffenders('undecided_cases', undecided, wording, (text) =>
    (isLarge ? gap : smallGap)(text, 'on_partial_data', policy),
  );
}

function isUndecided({ observations }: CaseResult): boolean {
  return observations[0]?.measures?.passed === undefined;
}
