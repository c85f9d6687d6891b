// The checks that an eval's cases give, whatever its policy says.

import type { Source } from '../../base/source.ts';
import { listSome, plural } from '../../base/text/words.ts';
import type { Policy, Severity } from '../../contract/policy/policy.ts';
import type { CaseResult } from '../../contract/report/case-result.ts';
import type { Check } from '../../contract/report/check.ts';
import type { Notice } from '../../contract/report/report.ts';
import { measureOf } from '../../measure/metrics/measures.ts';
import { metricOf } from '../../measure/metrics/metrics.ts';
import { checkScoredShare } from './scored-share.ts';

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

/** What one case settles by itself, so that a shard can already say it. */
export function checkEachCase(cases: CaseResult[]): Check[] {
  const unmet = cases.filter((result) => result.unmet);
  const names = listSome([...new Set(unmet.flatMap((result) => result.unmet ?? []))]);
  const ruled = cases.filter(({ repeats }) => repeats?.needed !== undefined);
  const short = ruled.filter(({ repeats }) => repeats && repeats.passed < (repeats.needed ?? 0));
  const required = { good: '', bad: `did not pass a required evaluator (${names})` };
  const repeated = {
    good: 'Every case passed as often as min_passes asks',
    bad: 'passed less often than min_passes asks',
  };
  return [
    ...(unmet.length > 0 ? [ruleCheck('required_evaluators', unmet, required)] : []),
    ...(ruled.length > 0 ? [ruleCheck('min_passes', short, repeated)] : []),
  ];
}

/** For a run that called models. */
export function checkRun(cases: CaseResult[], policy: Policy): Check[] {
  return [...checkEachCase(cases), ...checkErrors(cases, policy), ...checkScored(cases, policy)];
}

/** With no policy an error is a no-go. A policy decides for itself, but never passes a run that got no answer at all. */
function checkErrors(cases: CaseResult[], policy: Policy): Check[] {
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

export function checkScored(cases: CaseResult[], policy: Policy): Check[] {
  const marks = cases.flatMap(({ observations }) => observations.flatMap(({ measures }) => measures?.scored ?? []));
  return checkScoredShare({ scored: marks.filter(Boolean).length, total: marks.length }, policy);
}

/** A policy that says how good the answers must be takes the place of the rule that every one must pass. */
export function checkFailures(cases: CaseResult[], policy: Policy): Check[] {
  if (limitsAny(policy, (measure) => measure === 'passed' || measureOf(measure)?.unit === 'score')) return [];
  // A judge's missing verdict leaves a case unscored, and must not hide what another evaluator found.
  const failed = cases.filter(({ status, failed }) => status === 'failed' || (status === 'unscored' && failed));
  return [ruleCheck('failed_cases', failed, { good: 'No case failed', bad: 'failed' })];
}

export function caseNotices(cases: CaseResult[]): Notice[] {
  const unchecked = cases.filter(({ observations }) => observations[0]?.measures?.passed === undefined);
  const ids = [...new Set(unchecked.map(({ id }) => id))];
  const replayed = cases.reduce((sum, result) => sum + (result.replayed ?? 0), 0);
  const estimated = cases.filter((one) => one.tokens_estimated && one.observations[0]?.labels.provider !== 'mock');
  const notices: Notice[] = [];
  if (ids.length > 0) {
    const message = `No evaluator decides ${plural(ids.length, 'case')}, which the pass rate leaves out: ${listSome(ids)}.`;
    notices.push({ level: 'warning', message, source: unchecked[0]?.source });
  }
  if (replayed > 0)
    notices.push({ level: 'info', message: `${plural(replayed, 'answer')} came from the response cache.` });
  if (estimated.length > 0) {
    const models = listSome([...new Set(estimated.map(({ model }) => model))]);
    notices.push({
      level: 'info',
      message: `No usage was reported by ${models}, so the tokens of ${plural(estimated.length, 'result')} are estimates.`,
    });
  }
  return notices;
}

function limitsAny({ global }: Policy, isWanted: (measure: string) => boolean): boolean {
  return global.limits.some(({ metric }) => isWanted(metricOf(metric).measure));
}
