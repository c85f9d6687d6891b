// The built-in checks of answers that were saved earlier.

import type { Check } from '../../contract/report/check.ts';
import { formatPair } from '../../measure/metrics/format.ts';
import { tidy } from '../../measure/summary/scope.ts';
import type { Run } from '../run.ts';
import { ruleCheck } from './cases.ts';

/** A fall in the mean quality that is worth a look, as in PromptPulse. */
const REVIEW_DROP = 0.02;

export function checkMissingAnswers({ cases = [] }: Run): Check[] {
  const missing = cases.filter(({ status }) => status === 'errored');
  return [ruleCheck('missing_cases', missing, { good: 'Every case has a saved answer', bad: 'with no saved answer' })];
}

export function checkUnexpectedAnswers({ evidence }: Run): Check[] {
  const wording = { good: 'Every answer belongs to a case', bad: 'answered, but not in the dataset' };
  return [ruleCheck('unexpected_cases', evidence.coverage?.unexpected ?? [], wording)];
}

/** A few cases can seldom show that a fall is more than noise, and it should be read all the same. */
export function checkReview({ cases: after = [], baseline: compared, policy }: Run): Check[] {
  const before = (policy.is_default && compared?.data.cases) || [];
  const earlier = new Map(before.map(({ id, quality }) => [id, quality]));
  const pairs = after.flatMap(({ id, quality: now }) => {
    const was = earlier.get(id);
    return was === undefined || now === undefined ? [] : { was, now };
  });
  const mean = (side: 'was' | 'now'): number => tidy(pairs.reduce((sum, pair) => sum + pair[side], 0) / pairs.length);
  const [baseline, actual] = [mean('was'), mean('now')];
  if (pairs.length === 0 || baseline - actual <= REVIEW_DROP + 1e-9) return [];
  const [from, to] = formatPair(baseline, actual, 'score');
  const message = `Review the answers: the mean quality fell from ${from} to ${to}, by more than ${REVIEW_DROP}.`;
  return [{ labels: {}, metric: 'review', kind: 'rule', status: 'warn', actual, baseline, message }];
}
