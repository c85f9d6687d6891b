// A provider that was down is one fault, however many checks and cases it fails.
import { isProviderFault } from '../../measure/provider-faults.ts';
import { isAllTraffic } from '../../measure/summary/scope.ts';
import { mainReasonOf } from '../../report/case-reason.ts';
import type { CaseResult } from '../../report/case-result.ts';
import type { Check } from '../../report/check.ts';
import type { Report } from '../../report/report.ts';
import { isOfAnswers, isOfErrors, isOfVerdicts } from './subjects.ts';

/** Why it has no answer, or no verdict. */
export function errorOf(result: CaseResult | undefined): string | undefined {
  return result?.status === 'unscored' ? mainReasonOf({ ...result, repeats: undefined }) : result?.error;
}

/** The provider of its model or of its judge failed, so the result says nothing of the change. */
export function metOutage(result: CaseResult): boolean {
  return result.status !== 'failed' && result.status !== 'passed' && isProviderFault(errorOf(result) ?? '');
}

/** Leaves out the checks that fail only because another has: that of failed calls, or of missing verdicts. */
export function withoutEchoesOfOutage(checks: Check[], { cases = [] }: Report): Check[] {
  const lost = cases.filter(({ status }) => status === 'errored' || status === 'unscored');
  const leads = [isOfErrors, isOfVerdicts].flatMap(
    (isOf) => checks.find((check) => check.status === 'fail' && isAllTraffic(check.labels) && isOf(check)) ?? [],
  );
  if (leads.length === 0 || lost.length === 0 || !lost.every(metOutage)) return checks;

  const wrong = cases.filter(({ status }) => status === 'failed');
  const isEcho = (check: Check): boolean => {
    if (leads.includes(check) || check.status === 'pass' || !isAllTraffic(check.labels)) return false;
    if (check.metric === 'newly_failing') return !wrong.some(({ standing }) => standing === 'broken');
    if (check.metric === 'newly_failing_cases' || check.metric === 'pass_rate') return wrong.length === 0;
    if (isOfErrors(check)) return leads.some(isOfErrors);
    return check.kind === 'regression' && check.actual === null && isOfAnswers(check) && leads.some(isOfVerdicts);
  };
  return checks.filter((check) => !isEcho(check));
}
