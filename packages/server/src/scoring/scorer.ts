import { dirname } from 'node:path';
import { messageOf } from '@llm-gate/core/base';
import { type Answer, DEFAULT_SCORING, describeSkipped, EMPTY_POLICY, judgesOf } from '@llm-gate/core/contract';
import type { Observation } from '@llm-gate/core/measure';
import type { Environment } from '@llm-gate/core/models';
import { appliesTo, type Evaluator, isSampled, type ScoredAnswer } from '@llm-gate/core/scoring';
import { openScorer } from '@llm-gate/node/scoring';
import { policyFrom } from '@llm-gate/node/system';
import PQueue from 'p-queue';
import type { Outcome } from '../store/jobs.ts';
import { combine, NO_SCORING, type Scoring } from '../store/scoring.ts';
import { evaluatorsFor } from './evaluators.ts';

const MAX_BATCH = 200;

export interface TraceScorer {
  evaluators: Evaluator[];
  /** Whether any evaluator calls a model. */
  judged: boolean;
  /** How many traces a worker should hold at a time. */
  batchSize: number;
  score(observation: Observation): Promise<Omit<Outcome, 'trace'>>;
  close(): Promise<void>;
}

export async function openTraceScorer(
  policyFile: string | undefined,
  env: Environment,
  warn: (message: string) => void,
): Promise<TraceScorer> {
  const policy = (await policyFrom(policyFile)) ?? EMPTY_POLICY;
  const settings = policy.scoring ?? DEFAULT_SCORING;
  const { source, threshold, concurrency, sample_rate } = settings;
  const scorer = await openScorer({
    ...judgesOf(settings),
    env,
    directory: dirname(policyFile ?? '.'),
    sourceOf: () => source,
  });
  const evaluators = (await scorer.prepare(evaluatorsFor(policy))).filter(({ skipped }) => !skipped);
  for (const { message } of (scorer.finish().judge?.unavailable ?? []).map((skipped) => ({
    message: describeSkipped(skipped),
  })))
    warn(message);
  const judging = new PQueue({ concurrency });
  const judged = evaluators.some((evaluator) => evaluator.judged);

  const ask = (answer: Answer, some: Evaluator[]): Promise<Scoring> =>
    judging
      .add(() => scorer.score(answer, some, threshold))
      // A refused key would stop a gate run. Here it fails the trace, to be tried again once it is mended.
      .then(scoringOf, (error) => noVerdicts(some, messageOf(error)));

  return {
    evaluators,
    judged,
    batchSize: judged ? Math.min(MAX_BATCH, Math.ceil((4 * concurrency) / sample_rate)) : MAX_BATCH,
    async score(observation) {
      const { prompt: question, response = '', contexts, labels: vars } = observation;
      const answer = { question, response, contexts, vars };
      const applicable = evaluators.filter((evaluator) => appliesTo(evaluator, answer));
      const judges = applicable.filter((evaluator) => evaluator.judged);
      const judgeDecides = judges.some(({ weight, required }) => weight > 0 || required);

      // These come first and alone, so that they survive whatever happens to the judge.
      const keyless = applicable.filter((evaluator) => !evaluator.judged);
      const own = scoringOf(await scorer.score(answer, judgeDecides ? keyless.map(withoutSay) : keyless, threshold));
      if (judges.length === 0 || !isSampled(observation, settings)) {
        return { eval_status: keyless.length > 0 ? 'completed' : 'skipped', scoring: own };
      }
      const verdicts = await ask(answer, judgeDecides ? applicable : judges);
      const eval_status = judges.every(({ name }) => verdicts.scores[name] !== null) ? 'completed' : 'failed';
      return { eval_status, scoring: combine(own, verdicts) };
    },
    close: () => {
      judging.clear();
      return scorer.close();
    },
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
