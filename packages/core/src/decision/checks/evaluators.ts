// Whether the evaluators that were asked for gave their verdicts.

import { groupDigits, listSome, plural } from '../../base/text/words.ts';
import { formatPair } from '../../measure/metrics/format.ts';
import type { Limit, Policy } from '../../policy/policy.ts';
import type { EvaluatorTally } from '../../report/evidence.ts';
import { describeSkipped } from '../../report/judge-spend.ts';
import { talliesOf } from '../obligations/evaluators.ts';
import {
  broken,
  type CheckResult,
  gap,
  gapOfKey,
  MET,
  MIN_MEASURED_SHARE,
  unmeasured,
} from '../obligations/outcomes.ts';
import type { Run } from '../run.ts';
import { checkOffenders } from './offenders.ts';

const MIN_SCORED_RATE = 0.95;

export function checkEvaluators(run: Run): CheckResult[] {
  const skipped = checkSkipped(run);
  const isSkipped = (name: string): boolean => skipped.some(({ evaluators }) => evaluators?.includes(name));
  const each = talliesOf(run)
    .filter(({ name, required }) => !required && !isSkipped(name))
    .map((tally) => checkVerdicts(tally, run));
  // Where too many answers lack a verdict, naming each evaluator would only repeat it.
  const isSaid = !hasEnoughVerdicts(run);
  return [...skipped, ...checkScoredShare(run), ...each.map((one) => (isSaid ? { ...one, isQuiet: true } : one))];
}

function checkSkipped(run: Run): CheckResult[] {
  const remedy = run.withoutSecrets
    ? 'A run for a fork or for Dependabot gets no secrets.'
    : 'Set the key, so that these checks run.';
  return (run.evidence.judge?.unavailable ?? []).map((skipped) => ({
    labels: {},
    metric: 'skipped_judge',
    kind: 'rule',
    actual: skipped.evaluators.length,
    evaluators: skipped.evaluators,
    ...gapOfKey(`${describeSkipped(skipped)} ${remedy}`, run),
  }));
}

/** An evaluator that only a few cases have can fail on them all, and hardly move the share of all answers. */
function checkVerdicts({ name, source, calls, unscored }: EvaluatorTally, { policy, cases }: Run): CheckResult {
  const scored = calls - unscored;
  const least = Math.min(MIN_MEASURED_SHARE, limitOnScoredShare(policy)?.value ?? 1);
  const evidence = {
    labels: {},
    metric: `evaluator ${name}`,
    kind: 'rule',
    actual: scored,
    samples: calls,
    source,
  } as const;
  const counted = `The evaluator ${name} gave a verdict on ${groupDigits(scored)} of ${plural(calls, 'answer')}.`;
  // Cases that got no answer are for the checks of errors.
  const hasRun = calls > 0 ? scored > 0 && scored >= least * calls : cases !== undefined;
  if (hasRun) return { ...evidence, ...MET, message: counted, evaluators: [name], isQuiet: true };
  const message =
    calls > 0 ? `${counted} Fix it, or take it out.` : `The evaluator ${name} ${NEVER_RAN}. Record that text.`;
  return { ...evidence, ...gap(message, 'on_partial_data', policy), evaluators: [name] };
}

const NEVER_RAN = 'never ran: no sampled record has the text that it needs';

export function limitOnScoredShare({ global }: Policy): Limit | undefined {
  return global.limits.find(({ metric, bound }) => metric === 'scored_rate' && bound === 'min');
}

export function hasEnoughVerdicts(run: Run): boolean {
  const { scored, total } = answersOf(run);
  return scored === total || scored / total >= (limitOnScoredShare(run.policy)?.value ?? MIN_SCORED_RATE);
}

/**
 * A mean over the answers that a judge could read says little about the rest, which are often the worst. So the
 * scored share is held to a minimum even when the policy sets none.
 */
function checkScoredShare(run: Run): CheckResult[] {
  const { scored, total } = answersOf(run);
  if (scored === total || limitOnScoredShare(run.policy)) return [];
  const actual = scored / total;
  const [share, minimum] = formatPair(actual, MIN_SCORED_RATE, 'share');
  const counted = `${groupDigits(scored)} of ${plural(total, 'answer')} got a verdict (${share})`;
  const ruling = hasEnoughVerdicts(run)
    ? { ...MET, message: `${counted}, meeting the minimum of ${minimum}.` }
    : gap(
        `${counted}, under the minimum of ${minimum}. Fix the judge or evaluator, or set min_scored_rate.`,
        'on_partial_data',
        run.policy,
      );
  return [
    {
      labels: {},
      metric: 'scored_rate',
      kind: 'threshold',
      actual,
      bound: 'min',
      limit: MIN_SCORED_RATE,
      samples: total,
      ...ruling,
    },
  ];
}

function answersOf({ evidence, cases = [] }: Run): { scored: number; total: number } {
  if (evidence.coverage?.answers) return evidence.coverage.answers;
  const answers = { scored: 0, total: 0 };
  for (const { observations } of cases) {
    for (const { measures } of observations) {
      if (measures?.scored !== undefined) answers.total += 1;
      if (measures?.scored) answers.scored += 1;
    }
  }
  return answers;
}

/** Every answer must pass a required evaluator, and no key of the policy allows one that does not. */
export function checkRequired(run: Run): CheckResult[] {
  if (!run.cases) return talliesOf(run).flatMap((tally) => (tally.required ? checkRequiredTally(tally) : []));
  const unmet = run.cases.filter((result) => result.unmet);
  const names = listSome([...new Set(unmet.flatMap((result) => result.unmet ?? []))]);
  return checkOffenders('required_evaluators', unmet, { bad: `did not pass a required evaluator (${names})` });
}

function checkRequiredTally({ name, source, calls, failed, unscored }: EvaluatorTally): CheckResult {
  const passed = calls - failed - unscored;
  const lacking = unscored > 0 ? `, and gave no verdict on ${groupDigits(unscored)}` : '';
  const result =
    calls === 0
      ? NEVER_RAN
      : `failed ${failed > 0 ? groupDigits(failed) : 'none'} of ${plural(calls, 'answer')}${lacking}`;
  return {
    labels: {},
    metric: `required ${name}`,
    kind: 'rule',
    ...(failed > 0 ? broken() : calls === 0 || unscored > 0 ? unmeasured() : MET),
    actual: calls > 0 ? passed / calls : null,
    samples: calls,
    message: `The required evaluator ${name} ${result}.`,
    source,
    evaluators: [name],
  };
}
