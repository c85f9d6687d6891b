// Chooses the checks of a case that is made from a call, so that it fails on that call's answer.

import { type EvaluatorFile, runsUserCode } from '../../policy/evaluator-file.ts';
import type { Answer } from '../../scoring/evaluator.ts';
import type { Evaluator } from '../../scoring/evaluators/definition.ts';
import { appliesTo } from '../../scoring/evaluators/score.ts';
import { isWritten } from '../../scoring/evaluators/spec.ts';
import type { Failure } from './failure.ts';

export interface CaseChecks {
  evaluators: EvaluatorFile[];
  threshold?: number;
}

/** How the call was scored. */
export interface Judging {
  evaluators: readonly Evaluator[];
  threshold?: number;
}

/** The policy's own checks, and then ever stricter ones for an answer that those would pass. */
export function checksToTry(
  answer: Answer,
  missed: Failure['missed'],
  judging: Judging,
): [CaseChecks, ...CaseChecks[]] {
  const applicable = judging.evaluators.filter((evaluator) => appliesTo(evaluator, answer));
  const evaluators = applicable.filter(isPortable).flatMap((evaluator) => asCheck(evaluator, missed));
  // A threshold is for the mean of the very evaluators that it was set for.
  const weighted = applicable.filter(({ weight }) => weight > 0);
  const hasSameMean =
    weighted.length > 0 && weighted.every(isPortable) && missed.every(([measure]) => measure === 'quality');
  const [, minQuality] = missed.find(([measure]) => measure === 'quality') ?? [];
  // The overall score forgives a wrong number in an answer that is otherwise close to its context.
  const canGround = answer.contexts !== undefined && !evaluators.some(({ type }) => type === 'groundedness');
  return [
    { evaluators, threshold: hasSameMean ? judging.threshold : undefined },
    { evaluators },
    ...(canGround ? [{ evaluators: [...evaluators, { type: 'groundedness' as const }] }] : []),
    ...(hasSameMean && minQuality !== undefined ? [{ evaluators, threshold: minQuality }] : []),
  ];
}

const MASKS = /\[(?:SECRET|IBAN|CARD|EMAIL|PHONE|redacted)\]/;

/** Fails this one answer, whatever stood in the place of its masks. A model's braces must not become a template. */
export function banOn(masked: string): EvaluatorFile {
  const escaped = (text: string): string =>
    text
      .replaceAll('\\', '\\x5c')
      .replace(/[$()*+.?[\]^|}]/g, '\\$&')
      .replaceAll('{', '\\x7b');
  const text = masked.trim();
  const pieces = text.split(MASKS);
  // With nothing but masks, the pattern would match every answer.
  const pattern = pieces.join('').trim() === '' ? escaped(text) : pieces.map(escaped).join('[\\s\\S]+');
  return { type: 'regex', name: 'not_the_failed_answer', negate: true, value: `^\\s*${pattern}\\s*$` };
}

function asCheck({ written, weight, required, measures }: Evaluator, missed: Failure['missed']): EvaluatorFile[] {
  if (!isWritten(written)) return [];
  const { source: _source, name: _name, ...settings } = written;
  const [, minimum] = missed.find(([measure]) => measures.includes(measure)) ?? [];
  if (minimum !== undefined) return [{ ...settings, weight: weight || undefined, threshold: minimum }];
  return weight > 0 || required ? [settings] : [];
}

/** A judge or a file that the policy names may not be within the suite's reach. */
function isPortable({ judged, written }: Evaluator): boolean {
  return !judged && !runsUserCode(written) && !(written.type === 'json_schema' && typeof written.value === 'string');
}
