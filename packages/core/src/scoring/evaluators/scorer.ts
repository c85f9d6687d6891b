import type { ContentMode } from '../../measure/observation.ts';
import type { WrittenEvaluator } from '../../policy/evaluator-file.ts';
import type { JudgeSpend } from '../../report/judge-spend.ts';
import type { Answer } from '../evaluator.ts';
import type { Judges } from '../judges/judges.ts';
import { createJudges, type JudgeModels } from '../judges/judges.ts';
import type { EvaluatorFiles } from './definition.ts';
import type { AdaptedCheck } from './prepare.ts';
import { adaptedEvaluator, type Evaluator, prepareEvaluator, uniqueNames } from './prepare.ts';
import { applyEvaluators, type ScoredAnswer } from './score.ts';
import { isTermEvaluator, termRulesOf } from './text.ts';

export interface ScorerOptions extends JudgeModels {
  files?: EvaluatorFiles;
  /** Default: `full`. */
  contentMode?: ContentMode;
  /** Compiles the evaluators that are `adapted`. */
  adapt?(written: WrittenEvaluator, judges: Judges): Promise<AdaptedCheck>;
}

/** Scores the answers of one run. */
export interface Scorer {
  /** Validates the evaluators of one answer, and calls no model. One that many cases share is compiled once. */
  prepare(written: readonly WrittenEvaluator[]): Promise<Evaluator[]>;
  /** `threshold` is the lowest quality that passes. Without it, each evaluator that has a weight must pass. */
  score(answer: Answer, evaluators: readonly Evaluator[], threshold?: number): Promise<ScoredAnswer>;
  /** What was skipped, and what the judges have cost so far. */
  finish(): { judge?: JudgeSpend };
}

export function createScorer({ files, adapt, contentMode = 'full', ...models }: ScorerOptions = {}): Scorer {
  const judges = createJudges(models);
  const compiled = new Map<string, Evaluator>();

  return {
    async prepare(list) {
      const names = uniqueNames(list);
      const termRules = list.filter((written) => isTermEvaluator(written) && !written.negate).flatMap(termRulesOf);
      const evaluators: Evaluator[] = [];
      for (const [index, written] of list.entries()) {
        const usesTerms = written.type === 'overall' || written.type === 'policy_compliance';
        const key = JSON.stringify([{ ...written, source: undefined }, usesTerms && termRules]);
        const evaluator =
          compiled.get(key) ??
          (written.adapted && adapt
            ? adaptedEvaluator(written, await adapt(written, judges))
            : await prepareEvaluator(written, { judges, files, termRules }));
        compiled.set(key, evaluator);
        evaluators.push({ ...evaluator, name: names[index] ?? evaluator.name, written });
      }
      return evaluators;
    },
    score: (answer, evaluators, threshold) => applyEvaluators(answer, evaluators, { threshold, contentMode }),
    finish() {
      const evaluators = [...compiled.values()];
      const skipped = new Set(evaluators.filter((one) => one.skipped && one.weight > 0).map(({ name }) => name));
      const unavailable = unavailableOf(evaluators);
      const spend = judges.spend();
      if (unavailable.length === 0) return { judge: spend };
      return {
        judge: {
          calls: 0,
          cost_usd: 0,
          ...spend,
          skipped: skipped.size > 0 ? [...skipped].sort() : undefined,
          unavailable,
        },
      };
    },
  };
}

function unavailableOf(evaluators: Evaluator[]): NonNullable<JudgeSpend['unavailable']> {
  const causes = new Set(evaluators.flatMap(({ skipped }) => skipped ?? []));
  return [...causes].map((cause) => ({
    evaluators: [...new Set(evaluators.filter(({ skipped }) => skipped === cause).map(({ name }) => name))],
    cause,
  }));
}
