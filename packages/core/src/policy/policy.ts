import type { Source } from '../base/source.ts';
import type { FieldMapping } from '../measure/fields/field-mapping.ts';
import type { Change } from '../measure/metrics/format.ts';
import type { Labels } from '../measure/observation.ts';
import type { MetricsFile, WrittenEvaluator } from './evaluator-file.ts';
import type { JudgesFile } from './judge-config.ts';

export type Severity = 'fail' | 'warn';

/** What an outcome does to the decision. */
export type Effect = 'pass' | 'warn' | 'fail';

export interface Limit {
  metric: string;
  bound: 'max' | 'min';
  value: number;
  severity: Severity;
  source?: Source;
}

export interface Tolerance extends Change {
  metric: string;
  severity: Severity;
  /** A rise to this many times the baseline, and by at least this much, blocks whatever the severity. */
  blocks_at?: { times: number; by: number };
  source?: Source;
}

/** What one section of a policy states, before inheritance. */
export interface Requirements {
  limits: Limit[];
  regression: Tolerance[];
  min_sample_size?: Limit;
}

/** The section for a route or cohort value, or for a pattern of them. */
export interface Section extends Requirements {
  field: string;
  pattern: string;
  source?: Source;
}

export type Condition =
  | { all: Condition[] }
  | { any: Condition[] }
  | { not: Condition }
  | { metric: string; bound: 'max' | 'min'; value: number }
  | { metric: string; moves: 'up' | 'down'; by: Change };

export interface Rule {
  name: string;
  require: Condition;
  /** Empty for all traffic, otherwise one field and a pattern for its values. */
  where: Labels;
  severity: Severity;
  source?: Source;
}

/** How the answers in telemetry are scored. */
export interface Scoring extends JudgesFile {
  evaluators: WrittenEvaluator[];
  metrics?: MetricsFile;
  threshold?: number;
  sample_rate: number;
  seed: number;
  concurrency?: number;
  source?: Source;
}

export interface Acceptance {
  metric: string;
  /** Empty, or one field and a pattern for its values. */
  where: Labels;
  up_to: number;
  reason: string;
  source?: Source;
}

export interface Quarantine {
  case: string;
  reason: string;
  until?: string;
  /** Its last day had passed when the run began. */
  expired?: boolean;
  source?: Source;
}

/** A policy with its defaults filled in and its amounts in the metrics' own units. */
export interface Policy {
  /** Absent for the default policy. */
  file?: string;
  /** Nothing in it was written by the user. */
  is_default?: boolean;
  global: Requirements;
  sections: Section[];
  cohorts: { field: string; source?: Source }[];
  rules: Rule[];
  accept?: Acceptance[];
  quarantine?: Quarantine[];
  confidence: number;
  significance: boolean;
  on_inconclusive: Effect;
  /** This and the next two allow a gap. Where one is absent, the size of the gap decides. */
  on_missing_baseline?: Effect;
  on_partial_data?: Effect;
  on_missing_secrets?: Effect;
  /** Absent, this and the next mean `warn`. */
  on_weakened_cases?: Effect;
  on_creep?: Effect;
  cluster_by?: string;
  /** The share of malformed lines above which telemetry is refused. */
  max_malformed_rate: number;
  fields?: FieldMapping;
  scoring?: Scoring;
}
