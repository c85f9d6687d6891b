import { GateError } from '../../base/errors.ts';
import type { Redact } from '../../models/providers/redact.ts';
import type { EvaluatorFile, WrittenEvaluator } from '../../policy/evaluator-file.ts';
import type { Answer, Evaluate, Verdict } from '../evaluator.ts';
import type { JudgeRole, Judges } from '../judges/judges.ts';
import type { TermRule } from '../quality/terms.ts';
import type { EvaluatorSpec } from './spec.ts';

/** A part of an answer that an evaluator cannot do without. */
export type Need = 'question' | 'contexts' | 'reference';

/** The default export of a `javascript` evaluator's module. */
export type EvaluatorFunction = (
  answer: Omit<Answer, 'files'> & { options: Record<string, unknown> },
) => EvaluatorResult | Promise<EvaluatorResult>;

/** Pass or fail, a score from 0 to 1, or either with a reason. */
export type EvaluatorResult = boolean | number | { score: boolean | number | null; reason?: string };

/** Reads the files that evaluators name. */
export interface EvaluatorFiles {
  loadFunction(path: string, language: 'javascript' | 'python'): Promise<EvaluatorFunction>;
  loadSchema(path: string): Promise<unknown>;
  /** The text of a module or a schema, so that an edit to it can be seen. */
  readSource?(path: string): Promise<string | undefined>;
}

/** An evaluator that has been validated, with its defaults filled in. */
export interface Evaluator {
  /** Unique among the evaluators of one answer. */
  name: string;
  type: EvaluatorSpec['type'];
  weight: number;
  required: boolean;
  negate: boolean;
  threshold: number;
  needs: Need[];
  /** It calls a model: a judge, an embedder or a checker. */
  judged: boolean;
  /** Why it does not run: the model that it calls has no key. */
  skipped?: string;
  /** Although it is skipped, it has parts that need no model, and those can fail it. */
  runsInPart?: boolean;
  /** The measures that take its score. */
  measures: string[];
  /** The models and the files that its verdicts depend on. */
  reliesOn: unknown[];
  written: EvaluatorSpec;
  evaluate: Evaluate;
}

/** What an evaluator may draw on, besides its own settings. */
export interface Surroundings {
  judges: Judges;
  files?: EvaluatorFiles;
  /** Those of the `required_terms` and `forbidden_terms` evaluators beside it. */
  termRules: TermRule[];
  redact: Redact;
}

/** One row of the evaluator table. */
export interface Definition {
  /** The settings that it takes, besides those that every evaluator has. */
  settings?: (keyof EvaluatorFile)[];
  needs?: Need[];
  /** Without a `value`, it compares with the expected answer. */
  defaultsToReference?: boolean;
  /** Its `value` may be the path of a file. */
  namesFile?: boolean;
  /** The models that it calls. */
  calls?: JudgeRole[];
  /** Its judge is sent the case's images and PDFs. */
  showsFiles?: boolean;
  /** The lowest score that passes, unless the user sets one. Default 1. */
  threshold?: number;
  /** Throws a GateError for a bad setting, and calls no model. */
  prepare(written: WrittenEvaluator, surroundings: Surroundings): Evaluate | Promise<Evaluate>;
}

export function settingError({ type, knownAs, source }: EvaluatorSpec, problem: string): GateError {
  return new GateError(`the ${knownAs?.kind ?? type} evaluator ${problem}`, source);
}

/** Refuses empty text, which every answer would contain. */
export function textValue(written: WrittenEvaluator, meaning: string): string {
  const { value } = written;
  if (typeof value === 'object') throw settingError(written, `takes one "value": ${meaning}.`);
  if (value === undefined || String(value) === '') throw settingError(written, `needs a "value": ${meaning}.`);
  return String(value);
}

export function listValue(written: WrittenEvaluator): string[] {
  const items = [written.value ?? []].flat();
  const isEmpty = (text: string): boolean => (written.verbatim ? text : text.trim()) === '';
  if (items.length === 0 || items.some((item) => typeof item === 'object' || isEmpty(String(item)))) {
    throw settingError(written, 'needs a "value": a list of texts, none of them empty.');
  }
  return items.map(String);
}

export function maxOf(written: WrittenEvaluator, meaning: string): number {
  if (written.max === undefined) throw settingError(written, `needs a "max": ${meaning}.`);
  return written.max;
}

export function yesOrNo(holds: boolean, reason: string, detail?: string): Verdict {
  return { score: Number(holds), reason, detail };
}
