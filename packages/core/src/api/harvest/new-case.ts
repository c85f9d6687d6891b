import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { foldText } from '../../base/text/fold.ts';
import { withoutReasoning } from '../../base/text/reasoning.ts';
import type { Observation } from '../../measure/observation.ts';
import type { EvaluatorFile } from '../../policy/evaluator-file.ts';
import { withRawTags } from '../../policy/raw-text.ts';
import type { Answer } from '../../scoring/evaluator.ts';
import { createScorer } from '../../scoring/evaluators/scorer.ts';
import { banOn, type CaseChecks, checksToTry, type Judging } from './case-checks.ts';
import type { Failure } from './failure.ts';

/** A row of a dataset. */
export interface HarvestedCase {
  id: string;
  /** Why the call failed. */
  description: string;
  route?: string;
  question: string;
  contexts?: string[];
  evaluators?: EvaluatorFile[];
  threshold?: number;
  /** For whoever writes the expected answer. Under the name `answer` it would be scored, and fail for ever. */
  failed_answer?: string;
}

/**
 * What keeps a case from catching its fault. `empty`: it has no check. `lenient`: it passes the answer, which is not
 * known to be wrong. `verbatim`: it fails that answer in those words alone. `masked`: the fault was in what is masked.
 */
export type CaseGap = 'empty' | 'lenient' | 'verbatim' | 'masked';

export interface NewCase {
  row: HarvestedCase;
  gap?: CaseGap;
}

/** The same for questions that differ only in case or spacing. It outlives an edit of the question in the dataset. */
export function harvestId(question: string): string {
  const plain = foldText(question, { literal: true }).replace(/\s+/g, ' ').trim();
  return `harvested-${bytesToHex(sha256(utf8ToBytes(plain))).slice(0, 12)}`;
}

/**
 * Makes cases, and tries each on the answer that it is made from. All that came from the call is masked. The policy's
 * evaluators are not, since they would then check something else.
 */
export function caseMaker(
  judging: Judging,
  mask: (text: string) => string,
): (call: Observation & { prompt: string }, failure: Failure | undefined) => Promise<NewCase> {
  const scorer = createScorer();
  const fails = async (answer: Answer, { evaluators, threshold }: CaseChecks): Promise<boolean> =>
    evaluators.length > 0 &&
    (await scorer.score(answer, await scorer.prepare(evaluators), threshold)).status === 'failed';

  return async ({ prompt, contexts, response, labels, status }, failure) => {
    const answer = { question: prompt, contexts, response: withoutReasoning(response ?? '') };
    const masked = {
      question: mask(prompt),
      contexts: contexts?.map((context) => mask(context)),
      response: mask(answer.response),
    };
    const rowWith = ({ evaluators, threshold }: CaseChecks): HarvestedCase => ({
      // A digest of the real question would let a guess at the masked part be confirmed.
      id: harvestId(masked.question),
      description: mask(failure?.reasons.join(' ') ?? ''),
      route: labels.route && mask(labels.route),
      question: masked.question,
      contexts: masked.contexts,
      evaluators: evaluators.length > 0 ? evaluators.map(withRawTags) : undefined,
      threshold,
      failed_answer: response === answer.response ? masked.response : response && mask(response),
    });

    const choices = checksToTry(answer, failure?.missed ?? [], judging);
    const [own] = choices;
    const isEmpty = own.evaluators.length === 0;
    if (status === 'error' || response === undefined) return { row: rowWith(own), gap: isEmpty ? 'empty' : undefined };
    for (const checks of choices) {
      if (await fails(answer, checks))
        return { row: rowWith(checks), gap: (await fails(masked, checks)) ? undefined : 'masked' };
    }
    if (!failure) return { row: rowWith(own), gap: isEmpty ? 'empty' : 'lenient' };
    return { row: rowWith({ evaluators: [...own.evaluators, banOn(masked.response)] }), gap: 'verbatim' };
  };
}
