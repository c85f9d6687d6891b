import type { ContentMode } from '../../measure/observation.ts';
import type { Redact } from '../../models/providers/redact.ts';
import type { JudgeSpend } from '../../report/judge-spend.ts';
import type { Answer, Verdict } from '../evaluator.ts';
import { createJudges, type JudgeModels } from '../judges/judges.ts';
import type { Evaluator, EvaluatorFiles, Surroundings } from './definition.ts';
import { groupOf } from './group.ts';
import { evaluatorOf, prepareEvaluator, uniqueNames } from './prepare.ts';
import { applyEvaluators, reasonOf, type ScoredAnswer, verdictOn } from './score.ts';
import { compares, type EvaluatorSpec, type FunctionEvaluator, isWritten } from './spec.ts';
import { isTermEvaluator, termRulesOf } from './text.ts';

export interface ScorerOptions extends JudgeModels {
  files?: EvaluatorFiles;
  /** Default: `full`. */
  contentMode?: ContentMode;
  redact?: Redact;
  /** Connects a model that one evaluator names for itself. `undefined` leaves it to the run's own. */
  openGrader?(id: string): Promise<JudgeModels | undefined>;
}

/** Scores the answers of one run. */
export interface Scorer {
  /** Validates the evaluators of one answer, and calls no model. One that many cases share is compiled once. */
  prepare(specs: readonly EvaluatorSpec[]): Promise<Evaluator[]>;
  /** `threshold` is the lowest quality that passes. Without it, each evaluator that has a weight must pass. */
  score(answer: Answer, evaluators: readonly Evaluator[], threshold?: number): Promise<ScoredAnswer>;
  /** One evaluator's verdict by itself, with a reason that may be reported. */
  verdictOn(answer: Answer, evaluator: Evaluator): Promise<Verdict>;
  /** What was skipped, and what the judges have cost so far. */
  finish(): { judge?: JudgeSpend };
}

export function createScorer(options: ScorerOptions = {}): Scorer {
  const { files, openGrader, contentMode = 'full', redact = (text) => text, ...models } = options;
  const judges = createJudges(models);
  const compiled = new Map<string, Evaluator>();
  // Apart from the rest, since a run asks for the spend after every call.
  const notRun = new Set<Evaluator>();

  const compile = async (spec: EvaluatorSpec, surroundings: Surroundings): Promise<Evaluator> => {
    if (isWritten(spec)) return prepareEvaluator(spec, surroundings);
    if (spec.type === 'function') return compileFunction(spec, surroundings);
    const members: Evaluator[] = [];
    for (const member of spec.members) members.push(await compile(member, surroundings));
    return groupOf(spec, members);
  };

  const compileFunction = async (spec: FunctionEvaluator, surroundings: Surroundings): Promise<Evaluator> => {
    const { graders = [] } = spec;
    let grading = judges;
    for (const { id } of graders) {
      const own = await openGrader?.(id);
      const identities = { ...grading.models.identities, ...own?.identities };
      grading = judges.withModels({ ...grading.models, ...own, identities });
    }
    const evaluate = await spec.prepare({
      judges: grading,
      check: async (other, answer) => verdictOn(await compile(other, { ...surroundings, judges: grading }), answer),
    });
    const evaluator = evaluatorOf(spec, 0, evaluate);
    if (graders.length === 0) return evaluator;
    const reliesOn = [...graders.map(({ role }) => grading.models.identities?.[role]), ...evaluator.reliesOn];
    const [skipped] = graders.flatMap(({ role }) => grading.whyUnavailable(role) ?? []);
    return { ...evaluator, judged: true, skipped, reliesOn };
  };

  return {
    async prepare(list) {
      const names = uniqueNames(list);
      const terms = list.filter(isWritten).filter((written) => isTermEvaluator(written) && !written.negate);
      const termRules = terms.flatMap(termRulesOf);
      const evaluators: Evaluator[] = [];
      for (const [index, written] of list.entries()) {
        const usesTerms = written.type === 'overall' || written.type === 'policy_compliance';
        const key = JSON.stringify([{ ...written, source: undefined }, usesTerms && termRules]);
        const evaluator = compiled.get(key) ?? (await compile(written, { judges, files, termRules, redact }));
        compiled.set(key, evaluator);
        if (evaluator.skipped) notRun.add(evaluator);
        evaluators.push({ ...evaluator, name: names[index] ?? evaluator.name, written });
      }
      return evaluators;
    },
    score: (answer, evaluators, threshold) => applyEvaluators(answer, evaluators, { threshold, contentMode, redact }),
    async verdictOn(answer, evaluator) {
      const verdict = await verdictOn(evaluator, answer);
      return { ...verdict, reason: reasonOf(verdict, { contentMode, redact }), detail: undefined };
    },
    finish() {
      const evaluators = [...notRun];
      const ofQuality = evaluators.filter((one) => one.weight > 0 && !compares(one));
      const skipped = new Set(ofQuality.map(({ name }) => name));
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
