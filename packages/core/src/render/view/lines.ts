import { groupDigits, listSome } from '../../base/text/words.ts';
import type { Standing } from '../../report/case-result.ts';
import { resultKey, resultNamer } from '../../report/case-result.ts';
import { RELIABLE_SHARE, unpackDraws } from '../../report/draws.ts';
import { describeSelection } from '../../report/selection.ts';
import type { Settling } from '../../report/settling.ts';
// The sentences that the text and Markdown reports share.

import type { Source } from '../../base/source.ts';
import { capitalize, plural } from '../../base/text/words.ts';
import { formatValue } from '../../measure/metrics/format.ts';
import { findScope } from '../../measure/summary/scope.ts';
import { mainReasonOf } from '../../report/case-reason.ts';
import type { CaseResult } from '../../report/case-result.ts';
import type { Check } from '../../report/check.ts';
import type { Recommendation } from '../../report/recommendation.ts';
import type { Report } from '../../report/report.ts';
import { describeInterval } from './findings.ts';

export interface CaseLine {
  /** Such as "newly failing" or "errored". */
  state: string;
  isGood: boolean;
  /** It is flaky, or has never passed, so it is not this change's doing. */
  isKnown?: boolean;
  /** It differs from the baseline, so it is shown under a go too. */
  isNews: boolean;
  name: string;
  reason?: string;
  source?: Source;
  /** Absent for a task, and for a case in telemetry. */
  result?: CaseResult;
}

/** How sure a check is, and what drives it. */
export function evidenceLines(check: Check, confidence: number): string[] {
  const interval = describeInterval(check);
  const samples = `${plural(check.baseline_samples ?? 0, 'sample')} before and ${formatValue(check.samples, 'count')} now`;
  return [
    ...(check.accepted ? [`Accepted: ${check.reason}`] : []),
    ...(check.why ? [`Why: ${check.why}.`] : []),
    ...(interval
      ? [`${formatValue(confidence, 'share')} interval ${interval}, from ${samples}; ${check.method}.`]
      : []),
  ];
}

/** The cases that need a look: first those that changed against the baseline, then the other failures. */
export function caseLines({ case_changes = [], cases = [], trace_cards = [] }: Report): CaseLine[] {
  const nameOf = resultNamer([...cases, ...case_changes]);
  const results = new Map(cases.map((result) => [resultKey(result), result]));
  const changed = new Set(case_changes.map(nameOf));
  const linesOf = (kind: string): CaseLine[] =>
    case_changes
      .filter(({ change }) => change === kind)
      .map((one) => ({
        state: kind.replace('-', ' '),
        isGood: kind === 'newly-fixed',
        isNews: true,
        name: nameOf(one),
        reason: one.reason,
        source: one.source,
        result: results.get(resultKey(one)),
      }));
  const others = cases
    .filter((result) => result.status !== 'passed' && !changed.has(nameOf(result)))
    .sort((a, b) => Number(isKnown(a)) - Number(isKnown(b)))
    .map((result) => ({
      state: stateOf(result),
      isGood: false,
      isNews: result.status === 'errored' && result.baseline?.status === 'passed' && !result.quarantined,
      isKnown: isKnown(result),
      name: nameOf(result),
      reason:
        [mainReasonOf(result), result.quarantined && `quarantined because: ${result.quarantined}`]
          .filter(Boolean)
          .join('; ') || undefined,
      source: result.source,
      result,
    }));
  const tasks = trace_cards.flatMap(({ task_id, failed_evaluators = {} }) =>
    Object.entries(failed_evaluators)
      .slice(0, 1)
      .map(([name, reason]) => ({
        state: 'failed',
        isGood: false,
        isNews: false,
        name: task_id,
        reason: `${name}: ${reason}`,
      })),
  );
  return [...linesOf('newly-failing'), ...others, ...tasks, ...linesOf('newly-fixed')];
}

const STANDINGS: Record<Standing, string> = {
  broken: 'newly failing',
  suspect: 'failed, unconfirmed',
  flaky: 'known flaky',
  'always-failing': 'always failing',
};

export function stateOf({ status, standing, quarantined }: CaseResult): string {
  if (quarantined) return `quarantined, ${status}`;
  return standing ? STANDINGS[standing] : status;
}

function isKnown({ standing, quarantined }: CaseResult): boolean {
  return quarantined !== undefined || standing === 'flaky' || standing === 'always-failing';
}

/** A failure that the baseline had too is no news, unless nothing else explains a no-go. */
export function isInView({ decision, case_changes = [] }: Report): (line: CaseLine) => boolean {
  const hasNewFailure = case_changes.some(({ change }) => change === 'newly-failing');
  return ({ isNews, isKnown, result }) =>
    isNews || (decision === 'no-go' && !result?.quarantined && !(isKnown && hasNewFailure));
}

/** With fewer runs, a flaky case cannot be told from a steady one. */
const RUNS_FOR_HEALTH = 3;

/** "Over the last 10 runs of the baseline, 70 cases passed reliably, 20 were flaky (a, b, c and 17 more) and …" */
export function describeHealth({ cases = [] }: Report): string | undefined {
  const records = cases.flatMap(({ id, history }) => {
    const draws = unpackDraws(history);
    const sum = (part: 'passed' | 'total'): number => draws.reduce((total, draw) => total + draw[part], 0);
    return draws.length >= RUNS_FOR_HEALTH ? { id, runs: draws.length, share: sum('passed') / sum('total') } : [];
  });
  if (records.length === 0) return undefined;
  const flaky = records
    .filter(({ share }) => share > 0 && share < RELIABLE_SHARE)
    .sort((a, b) => Math.abs(a.share - 0.5) - Math.abs(b.share - 0.5));
  const failing = records.filter(({ share }) => share === 0);
  const part = (some: typeof records, words: string): string[] =>
    some.length > 0 ? [`${groupDigits(some.length)} ${words} (${listSome(some.map(({ id }) => id))})`] : [];
  const parts = [
    `${plural(records.length - flaky.length - failing.length, 'case')} passed reliably`,
    ...part(flaky, 'passed only sometimes'),
    ...part(failing, 'never passed'),
  ];
  return `Suite health over the last ${records.reduce((most, { runs }) => Math.max(most, runs), 0)} base runs: ${listSome(parts)}.`;
}

/** "12 cases: 10 passed, 1 failed, 1 errored" */
export function describeCases(cases: CaseResult[]): string {
  const counts = (['passed', 'failed', 'errored', 'unscored'] as const)
    .map((status) => ({ status, count: cases.filter((result) => result.status === status).length }))
    .filter(({ count }) => count > 0);
  return `${plural(cases.length, 'result')}: ${counts.map(({ status, count }) => `${formatValue(count, 'count')} ${status}`).join(', ')}`;
}

/** Both sides of a comparison within telemetry, such as a canary's. */
export function describeSelections({ selection, baseline }: Report): string | undefined {
  if (![selection, baseline?.selection].some((one) => one?.where || one?.windowed)) return undefined;
  return `Checked: ${describeSelection(selection)}.${baseline ? ` Baseline: ${describeSelection(baseline.selection)}.` : ''}`;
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
  const { estimated_costs, judge, simulator, reruns } = report;
  const priced = findScope(report, {})?.measures.cost_usd?.count ?? 0;
  const apart = (what: string, spend?: Pick<Settling, 'calls' | 'cost_usd'>): string[] =>
    spend?.calls
      ? [
          `${what} took ${plural(spend.calls, 'call')} and ${spend.cost_usd === null ? 'an unknown amount' : formatValue(spend.cost_usd, 'usd')}, which the figures above leave out.`,
        ]
      : [];
  return [
    ...(estimated_costs
      ? [`The cost is an estimate for ${formatValue(estimated_costs, 'count')} of ${plural(priced, 'priced call')}.`]
      : []),
    ...apart('Judging', judge),
    ...apart('Playing the user', simulator),
    ...apart('Reruns', reruns),
  ];
}
