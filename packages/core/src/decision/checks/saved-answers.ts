// The checks of answers that were saved earlier.

import { formatPair } from '../../measure/metrics/format.ts';
import { tidy } from '../../measure/summary/scope.ts';
import { broken, type CheckResult, unmeasured } from '../obligations/outcomes.ts';
import type { Run } from '../run.ts';
import { checkOffenders } from './offenders.ts';

/** A fall in the mean quality that is worth a look, as in PromptPulse. */
const REVIEW_DROP = 0.02;

export function checkMissingAnswers({ cases = [], evidence }: Run): CheckResult[] {
  if (evidence.origin !== 'saved') return [];
  const missing = cases.filter(({ status }) => status === 'errored');
  const wording = { good: 'Every case has a saved answer', bad: 'with no saved answer' };
  return checkOffenders('missing_cases', missing, wording, (message) => ({ ...unmeasured(), message }));
}

export function checkUnexpectedAnswers({ evidence }: Run): CheckResult[] {
  const wording = { good: 'Every answer belongs to a case', bad: 'answered, but not in the dataset' };
  return evidence.origin === 'saved'
    ? checkOffenders('unexpected_cases', evidence.coverage?.unexpected ?? [], wording)
    : [];
}

/** A few cases can seldom show that a fall is more than noise, and it should be read all the same. */
export function checkReview({ cases: after = [], baseline: compared, policy, evidence }: Run): CheckResult[] {
  const before = (evidence.origin === 'saved' && policy.is_default && compared?.data.cases) || [];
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
  return [{ labels: {}, metric: 'review', kind: 'rule', actual, baseline, message, ...broken('warn') }];
}
