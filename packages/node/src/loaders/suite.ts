import type { Source } from '@llm-gate/core/base';
import type { Attempt, EvalCase, NativeSuite, SuiteFile } from '@llm-gate/core/evals';
import type { Environment } from '@llm-gate/core/models';
import type { JudgesFile } from '@llm-gate/core/policy';
import type { InputFile, Notice } from '@llm-gate/core/report';
import type { EvaluatorFunction } from '@llm-gate/core/scoring';
import type { CodeHost } from '../code/host.ts';
import type { Grader, TargetSpec } from '../targets/spec.ts';

/** What every loader gives, whatever the format. A loader calls no target and scores nothing. */
export interface Suite {
  name?: string;
  file: string;
  /** Paths in its targets and evaluators start here. */
  folder: string;
  /** Every file that it was read from. */
  inputs: InputFile[];
  cases: EvalCase[];
  targets: TargetSpec[];
  settings: JudgesFile &
    Pick<SuiteFile, 'simulator' | 'concurrency' | 'settle' | 'explain' | 'budget_usd' | 'policy' | 'pricing_catalog'>;
  /** Where the settings were written that only a run can check. */
  sources: Record<string, Source | undefined>;
  gates?: NativeSuite['gates'];
  /** It comes from a test tool, where a failed case fails the run. */
  mustAllPass?: boolean;
  /** Where its checks would be, if it has none that counts. Only a policy can then give it something to check. */
  assertsNothing?: Source;
  /** About how it is written. */
  notices?: Notice[];
  /** The models that single evaluators name, by id. */
  graders?: ReadonlyMap<string, Grader>;
  /** Evaluators that a program gave as functions, by the names that stand in for their paths. */
  functions?: Map<string, EvaluatorFunction>;
  /** The run's environment, where a file has added to it. */
  env?: Environment;
  /** Keys that are written in it or in such a file, which must reach no output. */
  secrets?: string[];
  /** Files of code that it runs, besides those in its targets' and evaluators' own settings. */
  code?: string[];
  hooks?: Hooks;
  /** Set where loading it has run code, whose processes the run then shares. */
  host?: CodeHost;
}

/** What a suite does around its run. */
export interface Hooks {
  /** Throws, before any call, if its code does not load. */
  beforeRun(): Promise<void>;
  afterAttempt?(one: Pick<EvalCase, 'id' | 'variant'>, target: { id: string }, attempt: Attempt): Promise<void>;
  /** It may be called again, and then does nothing. */
  afterRun?(): Promise<void>;
}

export interface LoadOptions {
  env?: Environment;
  /** A file of variables, which override those of `env`. */
  envFile?: string;
  /** Stands in for the working directory's `.env`, in a format that reads that. */
  dotEnv?: string;
  /** What must reach no output, besides the secrets that `env` shows by their names. */
  secrets?: string[];
  /** Leaves out the cases and variables that only the user's code could tell. */
  withoutCode?: boolean;
}
