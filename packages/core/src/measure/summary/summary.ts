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
  /** Latency metrics of earlier runs on the base branch, oldest first. */
  history?: Record<string, number[]>;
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
}

/** All that the gate keeps of a run's observations. Every report holds one, which is what makes it a baseline. */
export interface Summary {
  scopes: Scope[];
  segments: Segment[];
  /** Absent unless every observation has a `case_id` and the cases are within the cap. */
  case_values?: CaseValues[];
  /** How many observations have an estimated cost. */
  estimated_costs?: number;
}
