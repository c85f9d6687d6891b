import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { foldText } from '../../base/text/fold.ts';
import type { Observation } from '../../measure/observation.ts';
import { type EvaluatorFile, runsUserCode } from '../../policy/evaluator-file.ts';
import type { Evaluator } from '../../scoring/evaluators/definition.ts';
import { has } from '../../scoring/evaluators/prepare.ts';
import { isWritten } from '../../scoring/evaluators/spec.ts';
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
  /** For whoever writes the expected answer. Under the name `answer` it would be scored, and fail for ever. */
  failed_answer?: string;
}

/** The same for questions that differ only in case or spacing. It outlives an edit of the question in the dataset. */
export function harvestId(question: string): string {
  const plain = foldText(question, { literal: true }).replace(/\s+/g, ' ').trim();
  return `harvested-${bytesToHex(sha256(utf8ToBytes(plain))).slice(0, 12)}`;
}

/** The case carries the checks that judged the call, so that it fails until the fault is fixed. */
export function caseOf(
  call: Observation & { prompt: string },
  failure: Failure,
  evaluators: readonly Evaluator[],
): HarvestedCase {
  const { prompt: question, contexts, response, labels } = call;
  const checks = evaluators
    .filter((evaluator) => isPortable(evaluator) && evaluator.needs.every((need) => has({ question, contexts }, need)))
    .flatMap(({ written, weight, required, measures }): EvaluatorFile[] => {
      if (!isWritten(written)) return [];
      const { source: _source, name: _name, ...settings } = written;
      const [, minimum] = failure.missed.find(([measure]) => measures.includes(measure)) ?? [];
      if (minimum !== undefined) return [{ ...settings, weight: weight || undefined, threshold: minimum }];
      return weight > 0 || required ? [settings] : [];
    });
  return {
    id: harvestId(question),
    description: failure.reasons.join(' '),
    route: labels.route,
    question,
    contexts,
    evaluators: checks.length > 0 ? checks : undefined,
    failed_answer: response,
  };
}

/** Masks all that came from the call. The evaluators are the policy's own, and would check something else if masked. */
export function maskCase(row: HarvestedCase, mask: (text: string) => string): HarvestedCase {
  const question = mask(row.question);
  return {
    // A digest of the real question would let a guess at the masked part be confirmed.
    id: harvestId(question),
    description: mask(row.description),
    route: row.route && mask(row.route),
    question,
    contexts: row.contexts?.map((context) => mask(context)),
    evaluators: row.evaluators,
    failed_answer: row.failed_answer && mask(row.failed_answer),
  };
}

/** A judge or a file that the policy names may not be within the suite's reach. */
function isPortable({ judged, written }: Evaluator): boolean {
  return !judged && !runsUserCode(written) && !(written.type === 'json_schema' && typeof written.value === 'string');
}
