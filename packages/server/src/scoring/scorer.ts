import { dirname } from 'node:path';
import { messageOf } from '@llm-gate/core/base';
import type { Observation } from '@llm-gate/core/measure';
import type { Environment } from '@llm-gate/core/models';
import { DEFAULT_SCORING, judgesOf, type Policy } from '@llm-gate/core/policy';
import { describeSkipped } from '@llm-gate/core/report';
import { appliesTo, type Evaluator, isSampled, type ScoredAnswer } from '@llm-gate/core/scoring';
import { openScorer } from '@llm-gate/node/scoring';
import type { Outcome, Stage } from '../store/jobs.ts';
import { NO_SCORING, type Scoring } from '../store/scoring.ts';
import { answerOf } from './answer.ts';
import { evaluatorsFor } from './evaluators.ts';
import { type CaseMaker, createCaseMaker } from './regression-case.ts';

type Score = (observation: Observation) => Promise<Omit<Outcome, 'trace'>>;

export interface TraceScorer {
  /** Whether any evaluator calls a model. */
  judged: boolean;
  /** How many traces may be with the judge at once. */
  concurrency: number;
  score: Record<Stage, Score>;
  caseFor: CaseMaker;
  close(): Promise<void>;
}

export async function openTraceScorer(
  policy: Policy,
  env: Environment,
  warn: (message: string) => void,
): Promise<TraceScorer> {
  const settings = policy.scoring ?? DEFAULT_SCORING;
  const { source, threshold, concurrency } = settings;
  const scorer = await openScorer({
    ...judgesOf(settings),
    env,
    folder: dirname(policy.file ?? '.'),
    sourceOf: () => source,
  });
  const evaluators = (await scorer.prepare(evaluatorsFor(policy))).filter(({ skipped }) => !skipped);
  for (const skipped of scorer.finish().judge?.unavailable ?? []) warn(describeSkipped(skipped));

  const planFor = (observation: Observation) => {
    const answer = answerOf(observation);
    const applicable = evaluators.filter((evaluator) => appliesTo(evaluator, answer));
    const judges = applicable.filter((evaluator) => evaluator.judged);
    return { answer, applicable, judges, judgeDecides: judges.some(({ weight, required }) => weight > 0 || required) };
  };

  const keyless: Score = async (observation) => {
    const { answer, applicable, judges, judgeDecides } = planFor(observation);
    const own = applicable.filter((evaluator) => !evaluator.judged);
    const scoring = scoringOf(await scorer.score(answer, judgeDecides ? own.map(withoutSay) : own, threshold));
    if (judges.length > 0 && isSampled(observation, settings)) return { eval_status: 'pending', scoring };
    return { eval_status: own.length > 0 ? 'completed' : 'skipped', scoring };
  };

  const byJudge: Score = async (observation) => {
    const { answer, applicable, judges, judgeDecides } = planFor(observation);
    const asked = judgeDecides ? applicable : judges;
    const scoring = await scorer
      .score(answer, asked, threshold)
      // A refused key would stop a gate run. Here it fails the trace, to be tried again once the key is fixed.
      .then(scoringOf, (error) => noVerdicts(asked, messageOf(error)));
    return { eval_status: judges.every(({ name }) => scoring.scores[name] !== null) ? 'completed' : 'failed', scoring };
  };

  return {
    judged: evaluators.some((evaluator) => evaluator.judged),
    concurrency,
    score: { keyless, judge: byJudge },
    caseFor: await createCaseMaker(policy, scorer),
    close: () => scorer.close(),
  };
}

function withoutSay(evaluator: Evaluator): Evaluator {
  return { ...evaluator, weight: 0, required: false };
}

/** Only what is final is kept, as the rollups count a measure once: `scored` and `passed` may change on a retry. */
function scoringOf({ status, quality, scores, reasons, unsupported = [], measures }: ScoredAnswer): Scoring {
  const { scored: _scored, passed, ...values } = measures;
  const verdict = status === 'unscored' || passed === undefined ? undefined : { passed };
  return { quality, scores, reasons, unsupported, measures: { ...values, ...verdict } };
}

function noVerdicts(evaluators: Evaluator[], reason: string): Scoring {
  const each = <T>(value: T): Record<string, T> => Object.fromEntries(evaluators.map(({ name }) => [name, value]));
  return { ...NO_SCORING, scores: each(null), reasons: each(reason) };
}
