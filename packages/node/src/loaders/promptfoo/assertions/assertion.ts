import { type Document, type Fields, GateError } from '@llm-gate/core/base';
import type { WrittenEvaluator } from '@llm-gate/core/policy';
import type { Answer, EvaluatorSpec, Judges, Verdict } from '@llm-gate/core/scoring';
import type { ProviderEntry } from '../providers/provider.ts';
import type { Runtime } from '../runtime.ts';
import type { Script } from '../script.ts';
export interface Assertion {
  /** Without `not-`. */
  type: string;
  inverse: boolean;
  value?: unknown;
  /** Set while `value` has tags to fill in. Those of `data` cannot read the environment. */
  template?: 'config' | 'data';
  /** Gives the result of a `javascript` or `python` assertion, and the value of any other. */
  script?: Script;
  threshold?: number;
  weight: number;
  metric?: string;
  transform?: Script;
  contextTransform?: Script;
  config?: unknown;
  normalizeUnicode?: string;
  /** Absent where the run's usual model grades. */
  grader?: ProviderEntry;
  embedder?: ProviderEntry;
  rubricPrompt?: unknown;
  /** The test's `options.factuality`. */
  categoryScores?: Fields;
  /** Of an `assert-set`. */
  members?: Assertion[];
  /** Absent once it is part of a case. */
  written?: Document;
}

/** One assertion with its value filled in, and the answer that it is about. */
export interface Subject extends Assertion {
  output: unknown;
  /** The output as text. */
  text: string;
  prompt: string;
  vars: Fields;
  /** All that the user's code is told of the call. */
  context: Fields;
  runtime: Runtime;
  judges: Judges;
  /** As native evaluators see it. */
  answer: Answer;
  /** Applies an evaluator, with this assertion's graders. */
  check(spec: EvaluatorSpec, answer: Answer): Promise<Verdict>;
  /** For an assertion that compares outputs: the test's other assertions. */
  others: EvaluatorSpec[];
}

export type Role = 'judge' | 'embedder';

/** Its verdict says whether it `passed`, with `not-` taken into account. */
export type Check = (subject: Subject) => Verdict | Promise<Verdict>;

/** What one type of assertion becomes. */
export interface AssertionType {
  /** What it needs, if the assertion lacks that. */
  lacks?(assertion: Assertion): string | undefined;
  /** The same for the variables of a test. */
  lacksVars?(assertion: Assertion, vars: Fields): string | undefined;
  calls?: Role[];
  /** A `rubricPrompt` replaces its own. */
  takesPrompt?: boolean;
  /** It picks one of a test's outputs. */
  compares?: boolean;
  /** It checks the spans or the tools of a call. */
  readsTrace?: boolean;
  /** A vendor's refusal is an answer that it can check. */
  takesRefusal?: boolean;
  /** Whether its threshold is the least or the most that passes. */
  bound?: 'least' | 'most';
  /** The threshold where none is written. */
  usual?: number;
  /** A native evaluator, or else a function, for what only promptfoo does in this way. */
  becomes(assertion: Assertion): WrittenEvaluator | Check;
}

/** `reason` says what was found, and holds whether or not the assertion is negated. */
export function finding({ inverse }: Assertion, holds: boolean, reason: string, detail?: string): Verdict {
  const passed = holds !== inverse;
  return { passed, score: Number(passed), reason, detail };
}

/** Under `not-`, a graded score counts from the other end. A missing verdict stays one. */
export function turned({ inverse }: Assertion, { score, passed, reason, detail }: Verdict): Verdict {
  if (!inverse || score === null) return { score, passed, reason, detail };
  return { score: 1 - score, passed: !passed, reason, detail };
}

/** A score outside 0 to 1 could lift a failed assertion over the test's threshold. */
export function asScore(score: number): number {
  return Math.min(1, Math.max(0, score));
}

export function needsText({ value }: Assertion): string | undefined {
  return typeof value === 'string' && value !== '' ? undefined : 'a "value" that is text, and not empty';
}

export function needsTexts({ value }: Assertion): string | undefined {
  const items = [value].flat();
  return items.length > 0 && items.every((item) => typeof item === 'string' && item.trim() !== '')
    ? undefined
    : 'a "value" that is a text or a list of texts, none of them empty';
}

/** The threshold of a test or a set. */
export function shareOf(threshold: unknown): number {
  if (typeof threshold === 'number' && threshold > 0 && threshold <= 1) return threshold;
  const problem = threshold === 0 ? 'a threshold of 0 passes any answer' : 'this threshold is not a score';
  throw new GateError(`${problem}. Give a number above 0 and up to 1, or remove it.`);
}
