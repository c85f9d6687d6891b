import type { Metrics } from './overview.ts';
import type { Paging } from './query.ts';

/** `POST /reports` takes a `report.json` as its body, and these in the query. */
export interface ReportOrigin {
  /**
   * @default "default"
   * @maxLength 256
   */
  project_name?: string;
  /** By default, the commit that the report names. */
  commit?: string;
  branch?: string;
  /**
   * A link to the CI run.
   * @pattern ^https?://
   */
  url?: string;
}

export interface ReportQuery extends Paging {
  id?: string;
  project_name?: string;
  branch?: string;
}

/** `GET /reports` answers with an array of these, newest first. `GET /reports/{id}` is the report itself. */
export interface GateRun {
  id: string;
  created_at: string;
  project_name: string;
  commit: string | null;
  branch: string | null;
  url: string | null;
  name: string | null;
  subject: 'telemetry' | 'eval' | 'tasks';
  decision: 'go' | 'no-go';
  checks: { pass: number; warn: number; fail: number; inconclusive: number };
  /** The five worst checks that did not pass. */
  findings: { status: 'warn' | 'fail' | 'inconclusive'; labels: Record<string, string>; message: string }[];
  /** Of all traffic. */
  metrics: Metrics;
}

export type HistoryQuery = Pick<ReportQuery, 'project_name' | 'branch'>;

/** `GET /history` answers with an array of these, one for each gate of each project. */
export interface GateHistory {
  project_name: string;
  /** The reports' name, or else their subject. */
  gate: string;
  /** The one that was asked for, or else `main`, `master` or the busiest. */
  branch: string | null;
  has_other_branches: boolean;
  /** How many runs the branch has. */
  total: number;
  /** The last 200, in the order in which their commits first ran. */
  runs: Pick<GateRun, 'commit' | 'decision' | 'metrics'>[];
}
