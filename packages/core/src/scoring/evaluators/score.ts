import { isGateError, messageOf } from '../../base/errors.ts';
import { truncate } from '../../base/text/words.ts';
import type { ContentMode } from '../../measure/observation.ts';
import type { Redact } from '../../models/providers/redact.ts';
import type { UnsupportedSpan } from '../../report/case-result.ts';
import type { Answer, Evaluate, Verdict } from '../evaluator.ts';
import { NoVerdict } from '../judges/judges.ts';
import { weightedMean } from '../quality/weighted-mean.ts';
import type { Evaluator, Need } from './definition.ts';
import { decides, has } from './prepare.ts';
import { viewsOf } from './turns.ts';

export interface ScoredAnswer {
  status: 'passed' | 'failed' | 'unscored';
  /** The weighted mean of the scores. Absent when a verdict is missing, or no evaluator has a weight. */
  quality?: number;
  /** By evaluator: from 0 to 1, or `null` where it gave no verdict or was skipped. */
  scores: Record<string, number | null>;
  reasons: Record<string, string>;
  /** Absent under `metadata-only`. */
  unsupported?: UnsupportedSpan[];
  /** The evaluators that have a say and failed. */
  failed: string[];
  failedRequired: string[];
  /** Required evaluators that gave no verdict. They did not fail, and they did not pass. */
  unscoredRequired: string[];
  /** For the observation. It has `passed` and `scored` only if there was something to pass or score. */
  measures: Record<string, number>;
}

export interface ScoreOptions {
  /** The lowest quality that passes. Without it, each evaluator that has a weight must pass. */
  threshold?: number;
  contentMode: ContentMode;
  /** A verbatim check or the user's code may quote a secret. */
  redact: Redact;
}

interface Outcome extends Verdict {
  evaluator: Evaluator;
}

const NEEDS: Record<Need, string> = {
  question: 'question',
  contexts: 'context',
  reference: 'expected answer',
};

const MAX_DETAIL_LENGTH = 1000;

/** Three scores of 0.7 have a mean of 0.7, although floating point makes it a little less. */
export const reaches = (score: number, threshold: number): boolean => score >= threshold - 1e-9;

const hasSay = ({ evaluator, passed }: Outcome): boolean =>
  decides(evaluator) && (!evaluator.skipped || passed === false);

/** Rejects only when the whole run must stop, as when a judge's key is refused. */
export async function applyEvaluators(
  answer: Answer,
  evaluators: readonly Evaluator[],
  { threshold, contentMode, redact }: ScoreOptions,
): Promise<ScoredAnswer> {
  // Judges take turns, so that the caller's limit on concurrency also bounds the calls to them.
  let turn: Promise<unknown> = Promise.resolve();
  const outcomes = await Promise.all(
    evaluators.map(async (evaluator) => {
      const outcome = evaluator.judged
        ? turn.then(() => worstOutcome(evaluator, answer))
        : worstOutcome(evaluator, answer);
      if (evaluator.judged) turn = outcome;
      return outcome;
    }),
  );

  const deciding = outcomes.filter(hasSay);
  // A judge that fails must lower the scored share even if its score is only shown: a policy may limit that score.
  const awaited = outcomes.filter(
    (one) => hasSay(one) || (one.evaluator.judged && !one.evaluator.skipped && appliesTo(one.evaluator, answer)),
  );
  const scored = awaited.every(({ score }) => score !== null);
  const failed = deciding.filter(({ passed }) => passed === false);
  const failedRequired = failed.filter(({ evaluator }) => evaluator.required);
  // A missing verdict counts as a perfect one here, so that a failure is one which no verdict could have undone.
  const best = weightedMean(deciding.map(({ score, evaluator }) => [score ?? 1, evaluator.weight]));
  const quality = scored ? best : undefined;
  const isFatal = ({ veto, evaluator }: Outcome): boolean =>
    Boolean(veto || evaluator.required || evaluator.written.mustPass);
  const hasFailed =
    threshold === undefined || best === undefined
      ? failed.length > 0
      : !reaches(best, threshold) || failed.some(isFatal);

  const full = contentMode === 'full';
  const namesOf = (some: Outcome[]): string[] => some.map(({ evaluator }) => evaluator.name);
  const byName = <T>(pick: (outcome: Outcome) => T): Record<string, T> =>
    Object.fromEntries(outcomes.map((outcome) => [outcome.evaluator.name, pick(outcome)]));
  return {
    status: hasFailed ? 'failed' : scored && deciding.length > 0 ? 'passed' : 'unscored',
    quality,
    scores: byName(({ score }) => score),
    reasons: byName((outcome) => reasonOf(outcome, { contentMode, redact })),
    unsupported: full ? outcomes.find(({ unsupported }) => unsupported?.length)?.unsupported : undefined,
    failed: namesOf(failed),
    failedRequired: namesOf(failedRequired),
    unscoredRequired: namesOf(deciding.filter(({ score, evaluator }) => evaluator.required && score === null)),
    measures: {
      ...measuresOf(outcomes),
      ...(awaited.length > 0 && { scored: Number(scored) }),
      ...(deciding.length > 0 && { passed: Number(scored && !hasFailed) }),
    },
  };
}

/** With as much of its detail as may be reported. */
export function reasonOf({ reason, detail }: Verdict, { contentMode, redact }: ScoreOptions): string {
  return contentMode === 'full' && detail ? `${reason} ${truncate(redact(detail), MAX_DETAIL_LENGTH)}` : reason;
}

/** Whether the answer has every part that the evaluator needs. */
export function appliesTo({ needs }: Evaluator, answer: Answer): boolean {
  return needs.every((need) => has(answer, need));
}

/** One evaluator's verdict, which says whether it passed unless it has no score. */
export async function verdictOn(evaluator: Evaluator, answer: Answer): Promise<Verdict> {
  return settled(evaluator, await verdictOf(evaluator, answer));
}

async function verdictOf(evaluator: Evaluator, answer: Answer): Promise<Verdict> {
  const { skipped, runsInPart, needs, judged, evaluate } = evaluator;
  if (skipped) {
    const partial = runsInPart ? await evaluate(answer) : undefined;
    return partial?.passed === false ? partial : { score: null, reason: `Skipped: ${skipped}.` };
  }
  const lacking = needs.find((need) => !has(answer, need));
  if (lacking) return { score: null, reason: `There is no ${NEEDS[lacking]} to compare with.` };
  try {
    return await (needs.includes('reference') ? bestOf(evaluate, answer) : evaluate(answer));
  } catch (error) {
    if (judged && isGateError(error)) throw error;
    if (error instanceof NoVerdict) return { score: null, reason: error.message, detail: error.detail };
    return { score: null, reason: 'The evaluator stopped with an error.', detail: messageOf(error) };
  }
}

/** Over the turns that the evaluator checks: the first failure, or else a missing verdict, or else the lowest score. */
async function worstOutcome(evaluator: Evaluator, whole: Answer): Promise<Outcome> {
  const outcomes: Outcome[] = [];
  for (const { turn, answer } of viewsOf(whole, evaluator.written)) {
    if (!answer) return { evaluator, score: 0, passed: false, reason: `The conversation ended before turn ${turn}.` };
    const outcome = { ...(await verdictOn(evaluator, answer)), evaluator };
    // Spans are offsets into the last answer.
    outcomes.push(turn ? { ...outcome, reason: `Turn ${turn}: ${outcome.reason}`, unsupported: undefined } : outcome);
    if (outcome.passed === false) break;
  }
  return outcomes.reduce((worst, next) =>
    next.passed === false || (next.score ?? -1) < (worst.score ?? -1) ? next : worst,
  );
}

function settled(evaluator: Evaluator, verdict: Verdict): Verdict {
  if (verdict.score === null) return verdict;
  const passed = verdict.passed ?? (!verdict.veto && reaches(verdict.score, evaluator.threshold));
  if (!evaluator.negate) return { ...verdict, passed };
  const reason = `Negated, so it ${passed ? 'fails' : 'passes'}: ${verdict.reason}`;
  return { score: Number(!passed), passed: !passed, reason, detail: verdict.detail };
}

/** Where several evaluators give one measure, as two rubrics do, it is their mean. */
export function measuresOf(outcomes: Outcome[]): Record<string, number> {
  const scores = new Map<string, number[]>();
  for (const { evaluator, score, vacuous, measures: further = {} } of outcomes) {
    if (score === null || vacuous) continue;
    const add = (measure: string, value: number): unknown =>
      scores.set(measure, [...(scores.get(measure) ?? []), value]);
    for (const measure of evaluator.measures) add(measure, score);
    for (const [measure, value] of Object.entries(further)) add(measure, value);
  }
  return Object.fromEntries([...scores].map(([name, all]) => [name, all.reduce((a, b) => a + b) / all.length]));
}

/** Any of the expected answers will do. */
async function bestOf(evaluate: Evaluate, answer: Answer): Promise<Verdict> {
  let best = await evaluate(answer);
  for (const reference of answer.references?.slice(1) ?? []) {
    if (best.score === 1) break;
    const verdict = await evaluate({ ...answer, reference });
    if ((verdict.score ?? -1) > (best.score ?? -1)) best = verdict;
  }
  return best;
}
