// What a check is about, which decides what else is worth saying beside it.

import { isJudgement, isPreference } from '../../measure/metrics/measures.ts';
import { metricOf } from '../../measure/metrics/metrics.ts';
import { isAllTraffic } from '../../measure/summary/scope.ts';
import type { Check } from '../../report/check.ts';
import type { Report } from '../../report/report.ts';

const OF_ERRORS = ['error_rate', 'success_rate', 'errors', 'errored_cases', 'outage'];
const OF_BROKEN_CASES = ['required_evaluators', 'min_passes', 'failed_cases', 'newly_failing', 'no_case_passed'];
const OF_THE_SETUP = ['skipped_judge', 'weakened_cases'];

export const isOfErrors = ({ metric }: Check): boolean => OF_ERRORS.includes(metric);
export const isOfBrokenCases = ({ metric }: Check): boolean => OF_BROKEN_CASES.includes(metric);
export const isOfMissingKey = ({ metric }: Check): boolean => metric === 'skipped_judge';

/** A wrong answer counts toward it, even one that the baseline gave too. A policy's own rule may be about anything. */
export function isOfAnswers(check: Check): boolean {
  if (check.kind === 'rule') return !isOfErrors(check) && !OF_THE_SETUP.includes(check.metric);
  const { measure } = metricOf(check.metric);
  return isJudgement(measure) || isPreference(measure);
}

/** Failed calls break a limit, a tolerance and their cases at once, and the first of those checks says it all. */
export function areOneFault(checks: Check[], { cases = [] }: Report): boolean {
  const [first] = checks;
  const broken = cases.filter(({ standing }) => standing === 'broken');
  const areErrors = broken.length > 0 && broken.every(({ status }) => status === 'errored');
  const isEcho = (check: Check): boolean =>
    isAllTraffic(check.labels) && (isOfErrors(check) || (check.metric === 'newly_failing' && areErrors));
  return first !== undefined && isOfErrors(first) && checks.every(isEcho);
}
