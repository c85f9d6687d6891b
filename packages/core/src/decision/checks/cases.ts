// The built-in checks of an eval's cases.

import type { Source } from '../../base/source.ts';
import { listSome, plural } from '../../base/text/words.ts';
import type { Severity } from '../../contract/policy/policy.ts';
import { limitsAny } from '../../contract/policy/resolve.ts';
import type { Check } from '../../contract/report/check.ts';
import { isJudgement } from '../../measure/metrics/measures.ts';
import type { Run } from '../run.ts';

/** A check that passes when it has no offenders. */
export function ruleCheck(
  metric: string,
  offenders: { id: string; source?: Source }[],
  wording: { good: string; bad: string; remedy?: string },
  severity: Severity = 'fail',
): Check {
  const ids = [...new Set(offenders.map(({ id }) => id))];
  const common = { labels: {}, metric, kind: 'rule', actual: ids.length } as const;
  if (ids.length === 0) return { ...common, status: 'pass', message: `${wording.good}.` };
  const message = `${plural(ids.length, 'case')} ${wording.bad}: ${listSome(ids)}.${wording.remedy ? ` ${wording.remedy}` : ''}`;
  return { ...common, status: severity, message, source: offenders[0]?.source };
}

export function checkRequiredInCases({ cases = [] }: Run): Check[] {
  const unmet = cases.filter((result) => result.unmet);
  const names = listSome([...new Set(unmet.flatMap((result) => result.unmet ?? []))]);
  const wording = { good: '', bad: `did not pass a required evaluator (${names})` };
  return unmet.length > 0 ? [ruleCheck('required_evaluators', unmet, wording)] : [];
}

export function checkMinPasses({ cases = [] }: Run): Check[] {
  const ruled = cases.filter(({ repeats }) => repeats?.needed !== undefined);
  const short = ruled.filter(({ repeats }) => repeats && repeats.passed < (repeats.needed ?? 0));
  const wording = {
    good: 'Every case passed as often as min_passes asks',
    bad: 'passed less often than min_passes asks',
  };
  return ruled.length > 0 ? [ruleCheck('min_passes', short, wording)] : [];
}

/** With no policy an error is a no-go. A policy decides for itself, but never passes a run that got no answer at all. */
export function checkErrors({ cases = [], policy }: Run): Check[] {
  const errored = cases.filter(({ status }) => status === 'errored');
  const wording = { good: 'Every case got an answer', bad: 'got no usable answer' };
  if (policy.is_default || (errored.length > 0 && errored.length === cases.length)) {
    return [ruleCheck('errored_cases', errored, wording)];
  }
  if (errored.length === 0 || limitsAny(policy, (measure) => ['error', 'success', 'passed'].includes(measure)))
    return [];
  if (errored.some(({ not_run }) => not_run)) {
    const remedy = 'A required evaluator could not run. Set max_error_rate to allow for errors.';
    return [ruleCheck('errored_cases', errored, { ...wording, remedy })];
  }
  return [ruleCheck('errored_cases', errored, { ...wording, remedy: 'Set max_error_rate to gate this.' }, 'warn')];
}

/** A policy that says how good the answers must be takes the place of the rule that every one must pass. */
export function checkFailures({ cases = [], policy }: Run): Check[] {
  if (limitsAny(policy, isJudgement)) return [];
  // A judge's missing verdict leaves a case unscored, and must not hide what another evaluator found.
  const failed = cases.filter(({ status, failed }) => status === 'failed' || (status === 'unscored' && failed));
  return [ruleCheck('failed_cases', failed, { good: 'No case failed', bad: 'failed' })];
}

export function checkFailedTests(run: Run): Check[] {
  return run.mustAllPass && run.policy.is_default ? checkFailures(run) : [];
}

export function checkAnyCounted({ cases, shown }: Run): Check[] {
  if (cases?.length !== 0 || !shown?.length) return [];
  const message = 'Every case is quarantined, so nothing was checked. Take some out of the quarantine.';
  return [{ labels: {}, metric: 'quarantine', kind: 'rule', status: 'fail', actual: shown.length, message }];
}
