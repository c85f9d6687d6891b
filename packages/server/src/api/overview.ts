import type { Selection } from './query.ts';

/**
 * By the names that a report uses: `requests`, `error_rate`, `p50_latency_ms`, `p95_latency_ms`, `total_cost_usd`,
 * `avg_cost_usd`, `avg_quality`, `avg_groundedness` and so on. One that was not measured is `null` or absent.
 */
export type Metrics = Record<string, number | null>;

export interface OverviewQuery extends Selection {
  /** Also gives a series for each of the eight busiest values of this field. */
  group_by?: 'project' | 'route' | 'model';
}

/** How many calls each figure rests on, by measure: `error` (those with a status), `cost_usd`, `quality` and so on. */
export type Samples = Record<string, number>;

/** `GET /overview`: the model calls of the last 7 days by default. */
export interface Overview {
  /** The period that the figures cover. Under heavy traffic it is widened to whole hours. */
  since: string;
  until: string;
  step_ms: number;
  totals: Metrics;
  samples: Samples;
  /** One point for every step, empty ones included. */
  series: Point[];
  /** Each holds the hundred busiest, the busiest first. */
  by_project: Breakdown[];
  by_route: Breakdown[];
  by_model: Breakdown[];
}

export interface Point {
  /** The start of the step. The period may hold only a part of the first step and of the last. */
  time: string;
  metrics: Metrics;
  samples: Samples;
}

export interface Breakdown {
  /** `null` for the calls that name no route, or no model. */
  value: string | null;
  metrics: Metrics;
  samples: Samples;
  /** Only for the field in `group_by`. */
  series?: Point[];
}
