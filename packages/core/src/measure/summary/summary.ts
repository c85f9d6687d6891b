import type { Labels } from '../observation.ts';

/** The values of one measure, in a form that is small and is enough for every statistical test. */
export interface Distribution {
  count: number;
  sum: number;
  sum_of_squares: number;
  min: number;
  max: number;
  /** Of durations only. */
  histogram?: Histogram;
  /** Where the values came in sessions or other clusters. */
  clusters?: Clustering;
  /** Of cost and quality in traffic that has times: the mean of each eighth of the values, in order. */
  stretches?: number[];
}

export interface Clustering {
  /** How many equal groups the estimate rests on. Clusters are pooled into at most 128. */
  groups: number;
  /** How many of these values say as much as one independent value. */
  design_effect: number;
}

/** Bucket `i` holds the values above 1.01^(i − 1) and up to 1.01^i. Empty buckets are left out. */
export interface Histogram {
  buckets: number[];
  counts: number[];
}

/** All traffic (no labels), one route, or one value of a cohort field. */
export interface Scope {
  labels: Labels;
  /** `null` where no observation has the value. */
  metrics: Record<string, number | null>;
  measures: Record<string, Distribution>;
  /** The commonest error types, with their counts. */
  error_types?: { type: string; count: number }[];
  /** The compared metrics of earlier runs on the base branch, oldest first. */
  history?: Record<string, number[]>;
  /** How many samples each value of `history` rests on, for the metrics that are pooled. */
  history_samples?: Record<string, number[]>;
  /** The latency metrics of each day, oldest first, where the run spans several. */
  days?: Record<string, number[]>;
  /** The same scope without the calls that failed in the run's outage. */
  without_outage?: { metrics: Record<string, number | null>; measures: Record<string, Distribution> };
}

/** The traffic of one model on one route, which tells a change in mix from a change in behaviour. */
export interface Segment {
  labels: Labels;
  requests: number;
  measures: Record<string, { count: number; sum: number }>;
}

/** The mean of each measure per case, for the cases that share these labels. `values` run parallel to `ids`. */
export interface CaseValues {
  labels: Labels;
  ids: string[];
  values: Record<string, (number | null)[]>;
  /** The slowest repeat of each case, for the durations that were measured more than once. A mean would hide a tail. */
  slowest?: Record<string, (number | null)[]>;
  /** Cases with the same number, in any group, share a cluster. */
  clusters?: (number | null)[];
}

/** All that the gate keeps of a run's observations. Every report holds one, which is what makes it a baseline. */
export interface Summary {
  scopes: Scope[];
  segments: Segment[];
  /** Absent unless every observation has a `case_id` and the cases are within the cap. */
  case_values?: CaseValues[];
  /** How many observations have an estimated cost. */
  estimated_costs?: number;
  /** How many observations belong to a session or another cluster. */
  clustered?: number;
  outage?: Outage;
  /** The commits of the runs in the scopes' `history`, oldest first. The lists end together. */
  history_commits?: (string | null)[];
}

/** One short burst of failures, with healthy traffic before and after it. */
export interface Outage {
  /** The times of the first and the last failure, in ISO 8601. */
  from: string;
  until: string;
  failed: number;
}
