import { valuesIn } from '../../../measure/values.ts';
import { mainReasonOf } from '../../../report/case-reason.ts';
import { type CaseResult, isOnlyCompared, isReplayed, resultKey, type Standing } from '../../../report/case-result.ts';
import type { Report } from '../../../report/report.ts';
import { costOfCall } from '../../view/breakdowns.ts';
import { confirmedChange } from '../../view/cases.ts';
import { observationsOf } from '../../view/moves.ts';
import { briefReasonOf } from '../../view/preferences.ts';
import { describeGaps, expectsCost, lacksCost, replayStateOf } from './case-notes.ts';
import { outcomesOf } from './preferences.ts';
import type { Row } from './rows.ts';
import { describeStep } from './transcript.ts';

/** In the order in which they need a look. */
export const CASE_STATES = [
  'newly failing',
  'errored',
  'failed',
  'unconfirmed',
  'unscored',
  'lost',
  'passed on rerun',
  'flaky',
  'always failing',
  'quarantined',
  'newly fixed',
  'won',
  'tied',
  'passed',
  'answered',
  'new',
  'not compared',
  'not fully measured',
  'live',
  'partly replayed',
  'replayed',
];

const STANDINGS: Record<Standing, string> = {
  broken: 'newly failing',
  fixed: 'newly fixed',
  suspect: 'unconfirmed',
  cleared: 'passed on rerun',
  flaky: 'flaky',
  'always-failing': 'always failing',
};

export function caseRows(report: Report): Row<CaseResult>[] {
  const { cases = [], case_changes = [] } = report;
  const [isCostExpected, hasReplays] = [expectsCost(report), cases.some(isReplayed)];
  const changes = new Map(case_changes.map((one) => [resultKey(one), one]));
  const isCompared = cases.some(({ baseline }) => baseline);
  return cases.map((result, key) => {
    const status = isOnlyCompared(result) ? 'answered' : result.status;
    const outcomes = outcomesOf(result);
    const { id, model, variant, standing, quarantined, baseline, observations } = result;
    const { quality, latency_ms } = result;
    const costs = valuesIn(observations, 'cost_usd').length;
    const change = confirmedChange(changes.get(resultKey(result)), result);
    const mark = quarantined === undefined ? (change ?? (standing && STANDINGS[standing])) : 'quarantined';
    const states = [
      status,
      mark,
      isCompared && !baseline && 'new',
      ...outcomes,
      describeGaps(result, isCostExpected).length > 0 && 'not fully measured',
      hasReplays && replayStateOf(result),
    ].filter((state) => typeof state === 'string');
    const urgent = mark ? [mark] : [status, ...outcomes];
    return {
      key,
      item: result,
      id,
      labels: { ...observations[0]?.labels, model, ...(variant !== undefined && { variant }) },
      states,
      badges: badgesOf(states),
      // Of two results that are alike, the one that this change did not touch comes last.
      urgency: Math.min(...urgent.map((state) => CASE_STATES.indexOf(state))) + Number(isReplayed(result)) / 2,
      reason: status === 'passed' || status === 'answered' ? lossOf(result) : mainReasonOf(result),
      gaps: {
        latency_ms: isReplayed(result) && latency_ms === undefined ? 'not timed' : undefined,
        cost_usd: isCostExpected && lacksCost(result) ? 'unknown' : undefined,
      },
      figures: { quality, latency_ms, cost_usd: costOfCall(result) },
      notes: { cost_usd: costs > 1 ? `mean of ${costs}` : undefined },
      observations: observationsOf(result),
      texts: () => textsOf(result),
    };
  });
}

/** Leaves out a state that another one implies. */
function badgesOf(states: string[]): string[] {
  const [status = '', ...marks] = states;
  const outcome = status === 'answered' && ['lost', 'won', 'tied'].find((one) => marks.includes(one));
  const implied = [
    outcome,
    (status === 'unscored' || status === 'errored') && 'not fully measured',
    marks.includes('new') && 'not compared',
  ];
  return [outcome || status, ...marks.filter((mark) => !implied.includes(mark))];
}

function lossOf(result: CaseResult): string | undefined {
  const loss = result.preferences?.find(({ outcome }) => outcome === 'loss');
  return loss && briefReasonOf(result, loss.name);
}

function textsOf({
  steps = [],
  files = [],
  prompt,
  response,
  baseline,
  error,
  reasons = {},
}: CaseResult): (string | undefined)[] {
  return [
    ...steps.map(describeStep),
    ...files.map(({ name }) => name),
    prompt,
    response,
    baseline?.response,
    error,
    ...Object.values(reasons),
  ];
}
