import { GateError } from '../../base/errors.ts';
import { groupDigits, plural } from '../../base/text/words.ts';
import type { Policy } from '../../contract/policy/policy.ts';
import { DEFAULT_SCORING } from '../../contract/policy/scoring.ts';
import type { Check } from '../../contract/report/check.ts';
import type { JudgeSpend } from '../../contract/report/judge-spend.ts';
import type { Notice } from '../../contract/report/report.ts';
import { checkScoredShare } from '../../decision/checks/scored-share.ts';
import { formatValue } from '../../measure/metrics/format.ts';
import type { Observation } from '../../measure/observation.ts';
import { blocksOn, evaluatorsOfPolicy } from './for-policy.ts';
import type { Evaluator } from './prepare.ts';
import { isSampled } from './sample.ts';
import { appliesTo, type ScoredAnswer } from './score.ts';
import type { Scorer } from './scorer.ts';

/** Scores the calls in one stream of telemetry, as its policy asks. */
export interface CallScorer {
  evaluators: Evaluator[];
  /** `undefined` for a call that failed, has no answer, is not sampled, or has nothing that an evaluator needs. */
  score(observation: Observation): Promise<ScoredAnswer | undefined>;
  finish(): { checks: Check[]; notices: Notice[]; judge?: JudgeSpend };
}

interface RequiredTally {
  evaluator: Evaluator;
  calls: number;
  failed: number;
  unscored: number;
}

export async function createCallScorer(policy: Policy, scorer: Scorer): Promise<CallScorer> {
  const scoring = policy.scoring ?? DEFAULT_SCORING;
  const evaluators = await scorer.prepare(evaluatorsOfPolicy(policy));
  refuseSkippedLimits(evaluators, policy);
  const required = evaluators
    .filter((evaluator) => evaluator.required)
    .map((evaluator): RequiredTally => ({ evaluator, calls: 0, failed: 0, unscored: 0 }));
  // The overall score stands in where the policy asks for nothing, and so it gives way to a recorded quality.
  const isStandIn = scoring.evaluators.length === 0 && evaluators.some(({ weight }) => weight > 0);
  const counts = { recorded: 0, answers: 0, sampled: 0, total: 0, scored: 0 };

  return {
    evaluators,
    async score(observation) {
      const { status, prompt: question, response, contexts, measures = {}, labels: vars } = observation;
      const hasOwnQuality = isStandIn && observation.quality !== undefined;
      if (hasOwnQuality || evaluators.some((one) => isRecorded(one, measures))) counts.recorded++;
      if (hasOwnQuality || status === 'error' || response === undefined) return undefined;
      const answer = { question, response, contexts, vars };
      // Traffic is mixed, so a route without contexts is outside groundedness, and not a failure to score it.
      const applicable = evaluators.filter((one) => appliesTo(one, answer) && !isRecorded(one, measures));
      if (applicable.length === 0) return undefined;
      counts.answers++;
      if (!isSampled(observation, scoring)) return undefined;
      counts.sampled++;

      const result = await scorer.score(answer, applicable, scoring.threshold);
      if (result.measures.scored !== undefined) counts.total++;
      if (result.measures.scored === 1) counts.scored++;
      for (const tally of required.filter(({ evaluator }) => applicable.includes(evaluator))) {
        tally.calls++;
        if (result.failedRequired.includes(tally.evaluator.name)) tally.failed++;
        if (result.unscoredRequired.includes(tally.evaluator.name)) tally.unscored++;
      }
      return result;
    },
    finish() {
      const { notices, judge } = scorer.finish();
      return {
        checks: [...required.map(checkRequired), ...checkScoredShare(counts, policy)],
        notices: [...notices, ...reachNotices(counts, policy)],
        judge,
      };
    },
  };
}

/** What the telemetry itself recorded is kept. */
export function withScores(observation: Observation, { quality, measures }: ScoredAnswer): Observation {
  return {
    ...observation,
    quality: observation.quality ?? quality,
    measures: { ...measures, ...observation.measures },
  };
}

/** A score that would only be shown is not worked out, or paid for, a second time. */
function isRecorded({ weight, required, measures }: Evaluator, recorded: Record<string, number>): boolean {
  return weight === 0 && !required && measures.length > 0 && measures.every((name) => Object.hasOwn(recorded, name));
}

function refuseSkippedLimits(evaluators: Evaluator[], policy: Policy): void {
  for (const { name, skipped, measures, written } of evaluators) {
    if (!skipped || !measures.some((measure) => blocksOn(policy, measure))) continue;
    throw new GateError(
      `the policy limits ${name}, but ${skipped}. Set it, or give the limit "severity: warn".`,
      written.source,
    );
  }
}

function checkRequired({ evaluator: { name, written }, calls, failed, unscored }: RequiredTally): Check {
  const passed = calls - failed - unscored;
  const lacking = unscored > 0 ? `, and gave no verdict on ${groupDigits(unscored)}` : '';
  const outcome =
    calls === 0
      ? 'never ran: no sampled record has the text that it needs'
      : `failed ${failed > 0 ? groupDigits(failed) : 'none'} of ${plural(calls, 'answer')}${lacking}`;
  return {
    labels: {},
    metric: `required ${name}`,
    kind: 'rule',
    status: calls > 0 && passed === calls ? 'pass' : 'fail',
    actual: calls > 0 ? passed / calls : null,
    samples: calls,
    message: `The required evaluator ${name} ${outcome}.`,
    source: written.source,
  };
}

function reachNotices(
  counts: Record<'recorded' | 'answers' | 'sampled', number>,
  { scoring = DEFAULT_SCORING }: Policy,
): Notice[] {
  const { recorded, answers, sampled } = counts;
  const { sample_rate, seed, source } = scoring;
  if (answers + recorded === 0) {
    const message =
      'No answer was scored: no record has a response with the prompt or contexts that the evaluators need.';
    return [{ level: 'warning', message, source }];
  }
  if (sample_rate === 1 || answers === 0) return [];
  const drawn = `sample_rate ${formatValue(sample_rate, 'share')}, seed ${seed}`;
  const message = `Scored a sample of ${groupDigits(sampled)} of ${plural(answers, 'answer')} (${drawn}).`;
  return [{ level: sampled === 0 ? 'warning' : 'info', message, source }];
}
