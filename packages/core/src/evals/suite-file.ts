import type { ModelConfig, ModelSettings } from '../models/model-config.ts';
import type { MessageFile, SimulatedUserFile, ToolSettings, TurnFile } from './episodes/episode-file.ts';
// The shape of a suite as users write it. schemas/suite.schema.json is generated from these types.

import type { EvaluatorFile, MetricsFile, Score } from '../policy/evaluator-file.ts';
import type { JudgesFile } from '../policy/judge-config.ts';
import type { LimitsFile } from '../policy/policy-file.ts';
import type { DocumentFile } from './rag/retrieval.ts';

/** What policies and attribution group by. */
export interface LabelsFile {
  route?: string | null;
  feature?: string | null;
  workflow?: string | null;
  environment?: string | null;
  prompt_version?: string | null;
  customer_user_hash?: string | null;
  /** Labels of your own. */
  labels?: Record<string, string>;
}

/** What a suite sets for all its cases, and a case for itself. A case's evaluators add to the suite's. */
export interface CaseSettings extends LabelsFile, ToolSettings {
  /** Values for the template. */
  vars?: Record<string, unknown>;
  evaluators?: EvaluatorFile[];
  /** The lowest quality that passes. Without it, every evaluator must pass. */
  threshold?: Score;
  /**
   * How often each case is run on each model. Default 1.
   * @asType integer
   * @minimum 1
   * @maximum 1000
   */
  repeat?: number;
  /**
   * How many of the repeats must pass. A case with fewer is a no-go.
   * @asType integer
   * @minimum 1
   */
  min_passes?: number;
}

export interface CaseFile extends CaseSettings {
  /** Pairs the case with its result in the baseline. Default: a hash of what it asks. */
  id?: string;
  description?: string | null;
  /** Sent as the user's message, unless there is a template, where it is `{{ question }}`. */
  question?: string;
  /** The same as `question`. */
  prompt?: string;
  /** The paths of images and PDFs that go with the question. They start at the folder of the file that names them. */
  files?: string[];
  /** Sent in place of the suite's template. They are a template themselves when the case has `vars`. */
  messages?: MessageFile[];
  /**
   * What the user says, one turn after another.
   * @minItems 1
   */
  turns?: (string | TurnFile)[];
  /** A user who is played by the suite's `simulator`. */
  user?: SimulatedUserFile;
  /** What the answer should rest on. */
  context?: string | string[];
  /** The ids of the suite's `documents` that were retrieved for this question. */
  context_ids?: string[];
  /** The expected answer or ground truth, or a list of which any is right. */
  expected?: string | string[];
  /** Each is an evaluator of weight 1. */
  expected_keywords?: string[];
  required_terms?: string[];
  forbidden_terms?: string[];
}

export interface PromptFile {
  /** A Liquid template for the user's message, or a list of messages that are templates. */
  prompt?: string | MessageFile[];
  /** A text file that holds the template for the user's message. */
  prompt_file?: string;
}

export interface VariantFile extends PromptFile {
  /** @minLength 1 */
  id: string;
}

/** An llm-gate eval suite: every case is run on every model. */
export interface SuiteFile extends CaseSettings, JudgesFile, PromptFile {
  $schema?: string;
  name?: string;
  /** The same as `name`. */
  run_name?: string;
  description?: string | null;
  /** @minItems 1 */
  models: ModelConfig[];

  /**
   * Prompts to compare. Each runs on each model.
   * @minItems 1
   */
  variants?: VariantFile[];
  /** The model that plays a case's `user`. Its cost is reported apart. */
  simulator?: ModelSettings;
  cases?: CaseFile[];
  /** The same as `cases`. */
  prompts?: CaseFile[];
  /** The same as `cases`. */
  questions?: CaseFile[];
  /** A JSON, JSONL or CSV file with one case a row, or several. Paths are relative to the suite. */
  dataset?: string | string[];
  /** What `context_ids` refer to. */
  documents?: DocumentFile[];
  /**
   * A longer context counts as oversized.
   * @asType integer
   * @minimum 1
   */
  max_context_tokens?: number;
  metrics?: MetricsFile;
  /** Limits on the whole run, as in the `global` section of a policy. */
  gates?: LimitsFile | null;
  /** A policy file, in place of `gates`. */
  policy?: string;
  /** A file of prices, which beat those of the models. */
  pricing_catalog?: string;
  /**
   * The most calls that may be under way at once. Default: as many as each host allows, and 4 for your own application or server.
   * @asType integer
   * @minimum 1
   */
  concurrency?: number;
  /**
   * The run stops, with no verdict, before it would spend more.
   * @minimum 0
   */
  budget_usd?: number;
  /**
   * With a baseline, reruns may bring the calls to this many times those planned. 1 turns them off. Default 2, within the cost of the planned calls or $1.
   * @asType integer
   * @minimum 1
   */
  settle?: number;
  /** Whether to search for the edit that broke a case, where the baseline's requests are known. Defaults to true. */
  explain?: boolean;
}
