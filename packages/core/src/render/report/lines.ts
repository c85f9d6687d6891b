// The sentences that the text and Markdown reports share.

import type { Source } from '../../base/source.ts';
import { capitalize, plural } from '../../base/text/words.ts';
import { mainReasonOf } from '../../contract/report/case-reason.ts';
import type { CaseResult } from '../../contract/report/case-result.ts';
import type { Check } from '../../contract/report/check.ts';
import type { Recommendation } from '../../contract/report/recommendation.ts';
import type { Report } from '../../contract/report/report.ts';
import { formatValue } from '../../measure/metrics/format.ts';
import { findScope } from '../../measure/summary/scope.ts';
import { describeInterval } from './findings.ts';

export interface CaseLine {
  /** Such as "newly failing" or "errored". */
  state: string;
  isGood: boolean;
  name: string;
  reason?: string;
  source?: Source;
}

/** How sure a check is, and what drives it. */
export function evidenceLines(check: Check, confidence: number): string[] {
  const interval = describeInterval(check);
  const samples = `${plural(check.baseline_samples ?? 0, 'sample')} before and ${formatValue(check.samples, 'count')} now`;
  return [
    ...(check.why ? [`Why: ${check.why}.`] : []),
    ...(interval
      ? [`${formatValue(confidence, 'share')} interval ${interval}, from ${samples}; ${check.method}.`]
      : []),
  ];
}

/** The cases that need a look: first those that changed against the baseline, then the other failures. */
export function caseLines({ case_changes = [], cases = [] }: Report): CaseLine[] {
  const hasModels = new Set([...cases, ...case_changes].map(({ model }) => model)).size > 1;
  const nameOf = ({ id, model }: { id: string; model?: string }): string => (hasModels ? `${id} on ${model}` : id);
  const changed = new Set(case_changes.map(nameOf));
  const linesOf = (kind: string): CaseLine[] =>
    case_changes
      .filter(({ change }) => change === kind)
      .map((one) => ({
        state: kind.replace('-', ' '),
        isGood: kind === 'newly-fixed',
        name: nameOf(one),
        reason: one.reason,
        source: one.source,
      }));
  const others = cases
    .filter((result) => result.status !== 'passed' && !changed.has(nameOf(result)))
    .map((result) => ({
      state: result.status,
      isGood: false,
      name: nameOf(result),
      reason: mainReasonOf(result),
      source: result.source,
    }));
  return [...linesOf('newly-failing'), ...others, ...linesOf('newly-fixed')];
}

/** "12 cases: 10 passed, 1 failed, 1 errored" */
export function describeCases(cases: CaseResult[]): string {
  const counts = (['passed', 'failed', 'errored', 'unscored'] as const)
    .map((status) => ({ status, count: cases.filter((result) => result.status === status).length }))
    .filter(({ count }) => count > 0);
  return `${plural(cases.length, 'result')}: ${counts.map(({ status, count }) => `${formatValue(count, 'count')} ${status}`).join(', ')}`;
}

export function describeRecommendation({
  title,
  evidence,
  expected_savings_usd,
  risk,
  confidence,
}: Recommendation): string {
  const saving =
    expected_savings_usd === null ? '' : `saves about ${formatValue(expected_savings_usd, 'usd')} on this run, `;
  return `${title.replace(/\.$/, '')}. ${evidence.replace(/\.$/, '')}. ${capitalize(`${saving}${risk} risk, ${confidence} confidence`)}.`;
}

/** What the run cost, where that is not plain from the tables. */
export function spendLines(report: Report): string[] {
  const { estimated_costs, judge } = report;
  const priced = findScope(report, {})?.measures.cost_usd?.count ?? 0;
  const judgeCost = judge?.cost_usd === null ? 'an unknown amount' : formatValue(judge?.cost_usd, 'usd');
  return [
    ...(estimated_costs
      ? [`The cost is an estimate for ${formatValue(estimated_costs, 'count')} of ${plural(priced, 'priced call')}.`]
      : []),
    ...(judge?.calls
      ? [`Judging took ${plural(judge.calls, 'call')} and ${judgeCost}, which the figures above leave out.`]
      : []),
  ];
}
