import { groupDigits, plural } from '../../base/text/words.ts';
import type { CaseResult } from '../../contract/report/case-result.ts';
import type { Check } from '../../contract/report/check.ts';
import { formatPair } from '../../measure/metrics/format.ts';
import type { Run } from '../run.ts';

const MIN_SCORED_RATE = 0.95;

/**
 * A mean over the answers that a judge could read says little about the rest, which are often the worst. So the
 * scored share is held to a minimum even when the policy sets none.
 */
export function checkScoredShare({ evidence, cases = [], policy }: Run): Check[] {
  const { scored, total } = evidence.coverage?.answers ?? answersOf(cases);
  if (scored === total || policy.global.limits.some(({ metric }) => metric === 'scored_rate')) return [];
  const actual = scored / total;
  const enough = actual >= MIN_SCORED_RATE;
  const [share, minimum] = formatPair(actual, MIN_SCORED_RATE, 'share');
  const counted = `${groupDigits(scored)} of ${plural(total, 'answer')} got a verdict (${share})`;
  return [
    {
      labels: {},
      metric: 'scored_rate',
      kind: 'threshold',
      status: enough ? 'pass' : 'fail',
      actual,
      bound: 'min',
      limit: MIN_SCORED_RATE,
      samples: total,
      message: enough
        ? `${counted}, meeting the minimum of ${minimum}.`
        : `${counted}, under the minimum of ${minimum}. Fix the judge or evaluator, or set min_scored_rate.`,
    },
  ];
}

function answersOf(cases: CaseResult[]): { scored: number; total: number } {
  const marks = cases.flatMap(({ observations }) => observations.flatMap(({ measures }) => measures?.scored ?? []));
  return { scored: marks.filter(Boolean).length, total: marks.length };
}
