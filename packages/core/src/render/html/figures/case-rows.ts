import { getOrCreate } from '../../../base/maps.ts';
import { plural } from '../../../base/text/words.ts';
import { mainReasonOf } from '../../../report/case-reason.ts';
import type { CaseResult, Standing } from '../../../report/case-result.ts';
import { resultKey } from '../../../report/case-result.ts';
import type { Report } from '../../../report/report.ts';
import type { Row } from './rows.ts';
import { describeStep } from './transcript.ts';

/** In the order in which they need a look. */
export const CASE_STATES = [
  'newly failing',
  'errored',
  'failed',
  'unconfirmed',
  'unscored',
  'flaky',
  'always failing',
  'quarantined',
  'newly fixed',
  'passed',
  'new',
];

const STANDINGS: Record<Standing, string> = {
  broken: 'newly failing',
  suspect: 'unconfirmed',
  flaky: 'flaky',
  'always-failing': 'always failing',
};

export function caseRows({ cases = [], case_changes = [] }: Pick<Report, 'cases' | 'case_changes'>): Row<CaseResult>[] {
  const changes = new Map(case_changes.map((one) => [resultKey(one), one.change.replace('-', ' ')]));
  const isCompared = cases.some(({ baseline }) => baseline);
  return cases.map((result, key) => {
    const { id, model, variant, status, standing, quarantined, baseline, observations } = result;
    const { quality, latency_ms, cost_usd } = result;
    const mark =
      quarantined === undefined ? (changes.get(resultKey(result)) ?? (standing && STANDINGS[standing])) : 'quarantined';
    return {
      key,
      item: result,
      id,
      labels: { ...observations[0]?.labels, model, ...(variant !== undefined && { variant }) },
      states: [status, mark ?? [], isCompared && !baseline ? 'new' : []].flat(),
      urgency: CASE_STATES.indexOf(mark ?? status),
      reason: status === 'passed' ? undefined : mainReasonOf(result),
      figures: { quality, latency_ms, cost_usd },
      observations: quarantined === undefined ? observations : [],
      texts: () => textsOf(result),
    };
  });
}

function textsOf({ steps = [], prompt, response, baseline, error, reasons = {} }: CaseResult): (string | undefined)[] {
  return [...steps.map(describeStep), prompt, response, baseline?.response, error, ...Object.values(reasons)];
}

/** What differs from the baseline in the way the cases were asked. */
export function describeSetupChanges(cases: CaseResult[]): string[] {
  const swaps = new Map<string, CaseResult[]>();
  for (const result of cases) {
    const from = result.baseline?.model;
    if (from !== undefined)
      getOrCreate(swaps, `The model changed from ${from} to ${result.model}`, () => []).push(result);
  }
  swaps.set(
    'The prompt changed',
    cases.filter(({ baseline }) => baseline?.prompt !== undefined),
  );
  return [...swaps]
    .filter(([, some]) => some.length > 0)
    .map(([change, some]) => `${change} in ${plural(new Set(some.map(({ id }) => id)).size, 'case')}.`);
}
