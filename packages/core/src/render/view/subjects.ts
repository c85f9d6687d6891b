// What a check is about, which decides what else is worth saying beside it.

import { isJudgement, isPreference } from '../../measure/metrics/measures.ts';
import { metricOf } from '../../measure/metrics/metrics.ts';
import type { Check } from '../../report/check.ts';

const OF_ERRORS = ['error_rate', 'success_rate', 'errors', 'errored_cases', 'outage'];
const OF_BROKEN_CASES = ['required_evaluators', 'min_passes', 'failed_cases', 'newly_failing', 'no_case_passed'];
const OF_THE_SETUP = ['skipped_judge', 'weakened_cases'];

export const isOfErrors = ({ metric }: Check): boolean => OF_ERRORS.includes(metric);
export const isOfBrokenCases = ({ metric }: Check): boolean => OF_BROKEN_CASES.includes(metric);
export const isOfVerdicts = ({ metric }: Check): boolean => metric === 'scored_rate';
export const isOfMissingKey = ({ metric }: Check): boolean => metric === 'skipped_judge';

/** A wrong answer counts toward it, even one that the baseline gave too. A policy's own rule may be about anything. */
export function isOfAnswers(check: Check): boolean {
  if (check.kind === 'rule') return !isOfErrors(check) && !OF_THE_SETUP.includes(check.metric);
  const { measure } = metricOf(check.metric);
  return isJudgement(measure) || isPreference(measure);
}
