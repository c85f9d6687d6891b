import { measureOf } from '../../measure/metrics/measures.ts';
import { metricOf } from '../../measure/metrics/metrics.ts';
import type { Observation } from '../../measure/observation.ts';
import type { Policy } from '../../policy/policy.ts';
import { requirementsFor } from '../../policy/resolve.ts';
import { withScores } from '../../scoring/evaluators/calls.ts';
import type { ScoredAnswer } from '../../scoring/evaluators/score.ts';

const DEFAULT_MIN_QUALITY = 0.7;

export interface FailureCriteria {
  policy: Policy;
  /** Overrides the policy's minimum for quality. */
  minQuality?: number;
  /** A call that gave no answer says more about the provider than about its prompt, so by default it is left out. */
  includeErrors?: boolean;
}

export interface Failure {
  reasons: string[];
  /** The scores that fell short, each with the minimum that it missed. */
  missed: [measure: string, minimum: number][];
}

/** A call fails if an evaluator says so, or if one of its scores is under the minimum that its route must average. */
export function failureOf(
  call: Observation,
  result: ScoredAnswer | undefined,
  criteria: FailureCriteria,
): Failure | undefined {
  if (call.status === 'error') {
    const reason = `The call ended in an error${call.error_type ? ` (${call.error_type})` : ''}.`;
    return criteria.includeErrors ? { reasons: [reason], missed: [] } : undefined;
  }
  const scores = scoresOf(call, result);
  const missed = [...minimumsFor(call, criteria)].filter(([measure, minimum]) => (scores.get(measure) ?? 1) < minimum);
  // With no threshold, one failure settles it, whatever the evaluators that gave no verdict would have said.
  const isSettled = result?.status === 'failed' || criteria.policy.scoring?.threshold === undefined;
  const failed = (isSettled ? result?.failed : result?.failedRequired) ?? [];
  const reasons = [
    ...failed.map((name) => `${name}: ${result?.reasons[name]}`),
    ...missed.map(([measure, minimum]) => `${measure} is ${scores.get(measure)?.toFixed(2)}, under ${minimum}.`),
  ];
  if (reasons.length === 0 && scores.get('passed') === 0) reasons.push('It did not pass.');
  return reasons.length > 0 ? { reasons, missed } : undefined;
}

export function isScored(call: Observation, result: ScoredAnswer | undefined): boolean {
  return scoresOf(call, result).size > 0;
}

/** Its scores, recorded or worked out, and `passed` if it has a verdict. */
function scoresOf(call: Observation, result: ScoredAnswer | undefined): Map<string, number> {
  const { quality, measures = {} } = result ? withScores(call, result) : call;
  const isScore = (name: string): boolean =>
    name === 'passed' ? measures.scored !== 0 : measureOf(name)?.unit === 'score';
  const scores = new Map(Object.entries(measures).filter(([name]) => isScore(name)));
  return quality === undefined ? scores : scores.set('quality', quality);
}

function minimumsFor({ labels, quality }: Observation, { policy, minQuality }: FailureCriteria): Map<string, number> {
  // A quality that evaluators worked out comes with their own verdict, while a recorded one needs a bar.
  const minimums = new Map(quality === undefined ? [] : [['quality', DEFAULT_MIN_QUALITY]]);
  for (const { metric, bound, value } of requirementsFor(policy, labels).limits) {
    const { measure, unit } = metricOf(metric);
    if (bound === 'min' && unit === 'score') minimums.set(measure, value);
  }
  return minQuality === undefined ? minimums : minimums.set('quality', minQuality);
}
