import { GateError } from '../../base/errors.ts';
import { withoutReasoning } from '../../base/text/reasoning.ts';
import type { Observation } from '../../measure/observation.ts';
import { MODEST_CONCURRENCY } from '../../models/limits/slowdown.ts';
import { MOST_CONCURRENCY } from '../../models/limits/throttle.ts';
import { runsUserCode, type WrittenEvaluator } from '../../policy/evaluator-file.ts';
import type { Policy } from '../../policy/policy.ts';
import { needsVariables, withoutRawTags } from '../../policy/raw-text.ts';
import { DEFAULT_SCORING } from '../../policy/scoring.ts';
import type { EvaluatorTally } from '../../report/evidence.ts';
import { type Step, toolCallsIn } from '../../trace/step.ts';
import type { ScoringCounts } from './call-counts.ts';
import { type Evaluator, settingError } from './definition.ts';
import { blocksOn, evaluatorsOfPolicy } from './for-policy.ts';
import { decides } from './prepare.ts';
import { printsOf } from './print.ts';
import { isSampled } from './sample.ts';
import { appliesTo, type ScoredAnswer } from './score.ts';
import { createScorer } from './scorer.ts';
import { compares } from './spec.ts';

/** Scores the calls in one stream of telemetry, as its policy asks. */
export interface CallScorer {
  evaluators: Evaluator[];
  /** `undefined` for a call that failed, has no answer, is not sampled, or has nothing that an evaluator needs. */
  score(observation: Observation, steps?: Step[]): Promise<ScoredAnswer | undefined>;
  /** The observation with its scores, or as it was where `score` gives nothing. */
  withScores(observation: Observation): Promise<Observation>;
  /** How many answers may usefully be scored at once. */
  concurrency: number;
  finish(): ScoringCounts;
}

/** Without a scorer, only the evaluators that need no key or file can run. */
export async function createCallScorer(
  policy: Policy,
  scorer = createScorer({ contentMode: 'metadata-only' }),
): Promise<CallScorer> {
  const scoring = policy.scoring ?? DEFAULT_SCORING;
  refuseTemplates(scoring.evaluators);
  const evaluators = await scorer.prepare(evaluatorsOfPolicy(policy).map(withoutRawTags));
  refuseSkippedLimits(evaluators, policy);
  refusePreference(evaluators);
  // The overall score stands in where the policy asks for nothing, and so it gives way to a recorded quality.
  const isStandIn = scoring.evaluators.length === 0 && evaluators.some(({ weight }) => weight > 0);
  const tallies = new Map(
    (isStandIn ? [] : evaluators.filter(decides)).map((one): [Evaluator, EvaluatorTally] => [
      one,
      { name: one.name, required: one.required, source: one.written.source, calls: 0, failed: 0, unscored: 0 },
    ]),
  );
  const counts = { recorded: 0, answers: 0, sampled: 0, total: 0, scored: 0, failed: 0 };

  const score: CallScorer['score'] = async (observation, steps) => {
    const { status, prompt: question, response, contexts, measures = {}, labels: vars } = observation;
    const hasOwnQuality = isStandIn && observation.quality !== undefined;
    if (hasOwnQuality || evaluators.some((one) => isRecorded(one, measures))) counts.recorded++;
    if (hasOwnQuality || status === 'error' || (response === undefined && !steps)) return undefined;
    const answer = {
      question,
      response: withoutReasoning(response ?? ''),
      contexts,
      vars,
      steps,
      toolCalls: steps && toolCallsIn(steps),
    };
    // A task whose text was not recorded still has its tool calls.
    const hasSubject = (one: Evaluator): boolean =>
      response !== undefined || runsUserCode(one) || one.type === 'trajectory' || one.type === 'tool_call';
    // Traffic is mixed, so a route without contexts is outside groundedness, and not a failure to score it.
    const applicable = evaluators.filter(
      (one) => hasSubject(one) && appliesTo(one, answer) && !isRecorded(one, measures),
    );
    if (applicable.length === 0) return undefined;
    counts.answers++;
    if (!isSampled(observation, scoring)) return undefined;
    counts.sampled++;

    const result = await scorer.score(answer, applicable, scoring.threshold);
    if (result.measures.scored !== undefined) counts.total++;
    if (result.measures.scored === 1) counts.scored++;
    if (result.status === 'failed') counts.failed++;
    for (const tally of applicable.flatMap((evaluator) => tallies.get(evaluator) ?? [])) {
      tally.calls++;
      if (result.failed.includes(tally.name)) tally.failed++;
      else if (result.scores[tally.name] === null) tally.unscored++;
    }
    // Callers mark the spans in the response as it was logged.
    const offset = (response ?? '').length - answer.response.length;
    return {
      ...result,
      unsupported: result.unsupported?.map(({ start, end }) => ({ start: start + offset, end: end + offset })),
    };
  };

  return {
    evaluators,
    score,
    async withScores(observation) {
      const result = await score(observation);
      return result ? withScores(observation, result) : observation;
    },
    concurrency: concurrencyOf(evaluators, scoring.concurrency),
    finish() {
      return {
        ...counts,
        evaluators: [...tallies.values()],
        sampling: { sample_rate: scoring.sample_rate, seed: scoring.seed, source: scoring.source },
        scoredBy: scoring.evaluators.length > 0 ? printsOf(evaluators) : undefined,
        ...scorer.finish(),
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

/** Taken literally, the braces would make a ban that never fires. */
function refuseTemplates(evaluators: WrittenEvaluator[]): void {
  const written = evaluators.find((one) => !one.literal && needsVariables(one));
  if (!written) return;
  throw settingError(
    written,
    'holds a template, but telemetry has no variables to fill it with. Write the text itself, or put literal braces between {% raw %} and {% endraw %}.',
  );
}

function refusePreference(evaluators: Evaluator[]): void {
  const written = evaluators.find(compares)?.written;
  if (!written) return;
  const remedy = 'Use it in a suite, or on saved answers with run --dataset.';
  throw settingError(written, `compares two answers to one case, which telemetry does not have. ${remedy}`);
}

/** A judge's calls wait for their host's limit, so it can be offered many. */
function concurrencyOf(evaluators: readonly Evaluator[], written: number | undefined): number {
  if (evaluators.some(runsUserCode)) return written ?? MODEST_CONCURRENCY;
  return evaluators.some(({ judged }) => judged) ? (written ?? MOST_CONCURRENCY) : 1;
}
