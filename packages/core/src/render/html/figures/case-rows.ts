import { valuesIn } from '../../../measure/values.ts';
import { mainReasonOf } from '../../../report/case-reason.ts';
import { type CaseResult, resultKey, type Standing } from '../../../report/case-result.ts';
import type { Report } from '../../../report/report.ts';
import { costOfCall } from '../../view/breakdowns.ts';
import { confirmedChange } from '../../view/cases.ts';
import { observationsOf } from '../../view/moves.ts';
import type { Row } from './rows.ts';
import { describeStep } from './transcript.ts';

/** In the order in which they need a look. */
export const CASE_STATES = [
  'newly failing',
  'errored',
  'failed',
  'unconfirmed',
  'unscored',
  'passed on rerun',
  'flaky',
  'always failing',
  'quarantined',
  'newly fixed',
  'passed',
  'new',
];

const STANDINGS: Record<Standing, string> = {
  broken: 'newly failing',
  fixed: 'newly fixed',
  suspect: 'unconfirmed',
  cleared: 'passed on rerun',
  flaky: 'flaky',
  'always-failing': 'always failing',
};

export function caseRows({ cases = [], case_changes = [] }: Pick<Report, 'cases' | 'case_changes'>): Row<CaseResult>[] {
  const changes = new Map(case_changes.map((one) => [resultKey(one), one]));
  const isCompared = cases.some(({ baseline }) => baseline);
  return cases.map((result, key) => {
    const { id, model, variant, status, standing, quarantined, baseline, observations } = result;
    const { quality, latency_ms } = result;
    const costs = valuesIn(observations, 'cost_usd').length;
    const change = confirmedChange(changes.get(resultKey(result)), result);
    const mark = quarantined === undefined ? (change ?? (standing && STANDINGS[standing])) : 'quarantined';
    return {
      key,
      item: result,
      id,
      labels: { ...observations[0]?.labels, model, ...(variant !== undefined && { variant }) },
      states: [status, mark ?? [], isCompared && !baseline ? 'new' : []].flat(),
      urgency: CASE_STATES.indexOf(mark ?? status),
      reason: status === 'passed' ? undefined : mainReasonOf(result),
      figures: { quality, latency_ms, cost_usd: costOfCall(result) },
      notes: { cost_usd: costs > 1 ? `mean of ${costs}` : undefined },
      observations: observationsOf(result),
      texts: () => textsOf(result),
    };
  });
}

function textsOf({ steps = [], prompt, response, baseline, error, reasons = {} }: CaseResult): (string | undefined)[] {
  return [...steps.map(describeStep), prompt, response, baseline?.response, error, ...Object.values(reasons)];
}
