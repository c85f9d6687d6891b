import type { Summary } from '../measure/summary/summary.ts';
import type { TrafficSelection } from './selection.ts';
/** What a change would do to production's bill. A month is 30 days. */
export interface Forecast {
  /** What production spends today, on the calls that have a cost. */
  monthly_usd: number;
  /** Over the routes that have cases. `null` without a baseline, or when no route could be compared. */
  monthly_change_usd: number | null;
  /** Of the change, at the policy's confidence. */
  interval?: { low: number; high: number };
  /** They have traffic, and no case with a cost. The most expensive comes first. */
  uncovered_routes: string[];
  routes: RouteForecast[];
}

/** What stands for the calls that have no route. */
export const NO_ROUTE = '(no route)';

export interface RouteForecast {
  /** Absent for the calls that have none. */
  route?: string;
  monthly_usd: number;
  monthly_change_usd?: number;
  /** The mean input tokens of each, where the cases are so unlike the traffic in size that the change may differ. */
  unlike?: { cases: number; traffic: number };
}

/** Recorded production traffic, which an eval's costs are scaled to. */
export interface Traffic extends Summary {
  /** Its path, for messages. */
  name: string;
  selection?: TrafficSelection;
}
