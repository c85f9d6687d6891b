// The shape of an evaluator as users write it. The schemas of suites and policies are generated from these types.
import type { Source } from '../base/source.ts';

export type EvaluatorType =
  | 'expected'
  | 'keyword'
  | 'contains'
  | 'contains_any'
  | 'contains_all'
  | 'exact'
  | 'starts_with'
  | 'edit_distance'
  | 'regex'
  | 'required_terms'
  | 'forbidden_terms'
  | 'valid_json'
  | 'json_schema'
  | 'numeric'
  | 'length'
  | 'latency'
  | 'cost'
  | 'tool_call'
  | 'tool_call_f1'
  | 'trajectory'
  | 'refusal'
  | 'javascript'
  | 'python'
  | 'relevance'
  | 'groundedness'
  | 'coverage'
  | 'policy_compliance'
  | 'overall'
  | 'token_f1'
  | 'rouge_n'
  | 'bleu'
  | 'faithfulness'
  | 'answer_relevancy'
  | 'context_precision'
  | 'context_recall'
  | 'context_relevance'
  | 'factuality'
  | 'semantic_similarity'
  | 'rubric'
  | 'preference'
  | 'entailment'
  | 'label'
  | 'json_fields';

/**
 * @minimum 0
 * @maximum 1
 */
export type Score = number;

/** @minimum 0 */
export type Weight = number;

/** The parts of the overall score. Only their proportions matter, and one left out keeps its default. */
export interface OverallWeights {
  /** Default 0.2. */
  relevance?: Weight;
  /** Default 0.35. */
  groundedness?: Weight;
  /** Default 0.2. */
  coverage?: Weight;
  /** Default 0.25. */
  policy_compliance?: Weight;
}

/** Settings for the overall score, which applies by default to an answer that has a context. */
export interface MetricsFile {
  weights?: OverallWeights;
  /** The lowest overall score that passes. Default 0.7. */
  threshold?: Score;
}

export interface ExpectedCall {
  name: string;
  /** Arguments that the call must have. It may have others too. */
  arguments?: Record<string, unknown>;
}

/** One check of an answer. */
export interface EvaluatorFile {
  type: EvaluatorType;
  /**
   * What to look for: text, a list of terms, a pattern, a number, a JSON Schema or its path, a tool's name, a
   * module's path, a rubric, or what makes an answer preferable. Without it, `contains`, `exact`, `edit_distance`,
   * `numeric`, `label`, `json_fields`, `rouge_n` and `bleu` use the expected answer.
   */
  value?: string | number | (string | number | ExpectedCall)[] | Record<string, unknown>;
  /** Names the score in reports, and gives the metric `score.<name>`. Default: the type. */
  name?: string;
  /** Its share of the answer's quality. With 0 it is shown but decides nothing. Default 1. */
  weight?: Weight;
  /** A failure is a no-go, whatever the policy says. */
  required?: boolean;
  /** Scores 1 where the check would fail, and 0 where it would pass. */
  negate?: boolean;
  /** The lowest score that passes. Default: 1 for a plain check; a graded metric has its own. */
  threshold?: Score;
  /** For checks of text. Default false. */
  case_sensitive?: boolean;
  /** For checks of text: quotes, dashes, spaces and emphasis must be the very same. Default false. */
  literal?: boolean;
  /** For `numeric`: how far off the answer may be. With a percent sign it is relative. Default 0. */
  tolerance?: number | string;
  /**
   * For `length`.
   * @minimum 0
   */
  min?: number;
  /**
   * For `length`, `edit_distance`, `latency` (in ms) and `cost` (in USD).
   * @minimum 0
   */
  max?: number;
  /** For `length`. Default: characters. */
  unit?: 'characters' | 'words';
  /** For `tool_call`: arguments that the call must have. It may have others too. */
  arguments?: Record<string, unknown>;
  /** For `trajectory`: how the calls must match `value`. Default: `in_order`. */
  mode?: 'exact' | 'in_order' | 'any_order' | 'only' | 'prerequisite';
  /** In a conversation, which answers must pass. Default: `last_turn`. */
  on?: 'last_turn' | 'every_turn';
  /** For `javascript` and `python`: handed to the function as `options`. */
  options?: Record<string, unknown>;
  /** For `overall`. */
  weights?: OverallWeights;
}

/** With its place in the user's file, for messages. */
export interface WrittenEvaluator extends EvaluatorFile {
  source?: Source;
  /** Its settings were filled in from a case's variables, which in a CSV are all text. */
  filled?: boolean;
  /** It checks this turn of a conversation alone, counted from 1. */
  turn?: number;
  /** For `label`: every class that some case of the run expects. */
  classes?: string[];
  /** Its failure fails the answer, whatever its weight and the case's threshold. */
  mustPass?: boolean;
  /** Its settings were filled in from the expected answer. */
  readsExpected?: boolean;
  /** For `json_fields`: the expected answer as JSON, where that was written as a list. */
  structure?: string;
  /** The evaluator by whose print stored baselines know this check. */
  keepsPrintOf?: 'overall' | 'tool_call';
  /** It checks the target's raw output character by character, with no folding, trimming or redaction. */
  verbatim?: boolean;
  /** With `verbatim`: the Unicode normal form in which texts are compared. */
  normalForm?: string;
}

/** Lone braces are text, so that a check can ban them. */
export function isTemplate(text: string): boolean {
  return /\{\{\s*[\p{L}_"'[][^{}]*\}\}|\{%[^%]*%\}/u.test(text);
}

export function runsUserCode({ type }: { type: string }): boolean {
  return type === 'javascript' || type === 'python';
}
