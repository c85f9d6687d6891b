// The shape of a policy as users write it. schemas/policy.schema.json is generated from these types.

import type { FieldMapping } from '../measure/fields/field-mapping.ts';
import type { EvaluatorFile, MetricsFile, Score } from './evaluator-file.ts';
import type { JudgesFile } from './judge-config.ts';
import type { Effect, Severity } from './policy.ts';

/** A number in the metric's own unit, or text with a unit: `5%`, `2 s`, `$0.01`. */
export type Amount = number | string;

export type LimitFile = Amount | { limit: Amount; severity?: Severity };

/** With a percent sign it is relative to the baseline, otherwise absolute. */
export type ToleranceFile = Amount | { tolerance: Amount; severity?: Severity };

/** How much worse than the baseline each metric may be. */
export interface RegressionFile {
  [metric: string]: ToleranceFile;
}

/** `max_<metric>` and `min_<metric>` limits. A value equal to its limit passes. */
export interface LimitsFile {
  /** The fewest observations that a checked metric needs. */
  min_sample_size?: LimitFile;
  regression?: RegressionFile;
  [limit: string]: LimitFile | RegressionFile | undefined;
}

/** Holds when everything that it states holds. */
export interface ConditionFile {
  all?: ConditionFile[];
  any?: ConditionFile[];
  not?: ConditionFile;
  /** Holds when each metric is significantly above the baseline, by more than the amount. */
  rises?: Record<string, Amount>;
  /** Holds when each metric is significantly below the baseline, by more than the amount. */
  falls?: Record<string, Amount>;
  [limit: string]: Amount | ConditionFile | ConditionFile[] | Record<string, Amount> | undefined;
}

export interface RuleFile {
  name: string;
  /**
   * One field and a value or pattern, such as `{ route: /chat/* }`. All traffic when absent.
   * @maxProperties 1
   */
  where?: Record<string, string>;
  require: ConditionFile;
  severity?: Severity;
}

/** Limits by value or pattern, where `*` matches any text. The most specific pattern wins. */
export type SectionsFile = Record<string, LimitsFile | null>;

/** How to score telemetry that carries text. A limit on a keyless metric, such as `min_groundedness`, needs none of it. */
export interface ScoringFile extends JudgesFile {
  /** They give each call its `quality`, and a pass or a fail for `pass_rate`. */
  evaluators?: EvaluatorFile[];
  metrics?: MetricsFile;
  /** The lowest quality that passes. Without it, each evaluator that has a weight must pass. */
  threshold?: Score;
  /** The share of the answers to score, such as 10%. Default: all. */
  sample_rate?: Amount;
  /**
   * Another seed draws another sample. Default 0.
   * @asType integer
   */
  seed?: number;
  /**
   * The most answers that are judged at once. Default: as many as the judge's host allows.
   * @asType integer
   * @minimum 1
   * @maximum 256
   */
  concurrency?: number;
}

export interface AcceptFile {
  metric: string;
  /** A route or a pattern of them. */
  route?: string;
  /**
   * In place of a route, another field and its value, such as `{ tenant: acme }`.
   * @maxProperties 1
   */
  where?: Record<string, string>;
  /** The worst value that is accepted, in the metric's own unit. */
  up_to: Amount;
  /** Required. It is shown beside the regression. */
  reason?: string | null;
}

export interface QuarantineFile {
  /** An id, where `*` matches any text. */
  case: string;
  /** Required. It is shown beside the case. */
  reason?: string | null;
  /** The last day of the quarantine, in UTC, such as 2027-03-01. */
  until?: string;
}

/** An llm-gate policy. */
export interface PolicyFile {
  $schema?: string;
  /** Checked on all traffic, and inherited by routes and cohorts. */
  global?: LimitsFile | null;
  routes?: SectionsFile | null;
  /** Fields whose every value is checked: a list, or a map with overrides for named values. */
  cohorts?: string[] | Record<string, SectionsFile | null>;
  rules?: RuleFile[];
  /** Regressions that were made on purpose. They warn, and do not block. */
  accept?: AcceptFile[] | null;
  /** Cases that run and are shown, and that no check counts. */
  quarantine?: QuarantineFile[] | null;
  /** For the run as a whole. Default 0.95. */
  confidence?: Amount;
  /** Set to false for a deterministic suite: any change past its tolerance then fails. */
  significance?: boolean;
  /** Default: pass. */
  on_inconclusive?: Effect;
  /** For a run with nothing to compare with. Default: a first run warns, and a baseline that was lost fails. */
  on_missing_baseline?: Effect;
  /** For a run that was only partly measured. Default: fail, and warn of a small gap. */
  on_partial_data?: Effect;
  /** For the evaluators that a fork's or Dependabot's run has no key for. Default: as on_partial_data. */
  on_missing_secrets?: Effect;
  /** For a change that weakens the cases which test it. Default: warn. */
  on_weakened_cases?: Effect;
  /** For a metric that passed its tolerance in small steps. Default: warn. */
  on_creep?: Effect;
  /** Requests or cases that share this field are one unit of evidence. Default: a session or conversation id. */
  cluster_by?: string;
  /** The share of malformed lines above which telemetry is refused. Default 1%. */
  max_malformed_rate?: Amount;
  /** Only for telemetry in a format of your own. */
  fields?: FieldMapping;
  scoring?: ScoringFile;
}
