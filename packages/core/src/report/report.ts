import type { Source } from '../base/source.ts';
import type { ContentMode } from '../measure/observation.ts';
import type { Scope, Summary } from '../measure/summary/summary.ts';
import type { Policy } from '../policy/policy.ts';
import type { TraceCard } from '../trace/trace-card.ts';
import type { CaseChange, CaseResult } from './case-result.ts';
import type { Explanation } from './cause.ts';
import type { Check } from './check.ts';
import type { CheckPrint } from './check-print.ts';
import type { Forecast } from './forecast.ts';
import type { JudgeSpend } from './judge-spend.ts';
import type { ModelComparison } from './model-comparison.ts';
import type { Recommendation } from './recommendation.ts';
import type { TrafficSelection } from './selection.ts';
import type { Settling } from './settling.ts';
import type { Shard } from './shard.ts';

export const REPORT_VERSION = 'llm-gate.report.v1';

/** Tells a report of any version from other JSON. */
export const REPORT_MARK = /"schema_version"\s*:\s*"llm-gate\.report\./;

/** Something a reader should know that is not a check. */
export interface Notice {
  level: 'info' | 'warning';
  message: string;
  source?: Source;
}

export interface InputFile {
  path: string;
  /** The adapter that read it, or `suite`, `dataset` or `responses`. */
  format: string;
  records?: number;
  sha256?: string;
}

/** Where a run's data came from. It holds no time of day, so equal inputs give an identical report. */
export interface Provenance {
  /** Of llm-gate. */
  version: string;
  inputs: InputFile[];
  commit?: string;
  /** The SHA-256 of the recording that belongs to this report. */
  recording?: string;
  /** Where each model's price came from, when llm-gate priced its calls. */
  prices?: { model: string; source: string; url?: string; updated_at?: string }[];
}

export interface BaselineInfo {
  /** A path or an artifact's name. */
  name: string;
  commit?: string;
  url?: string;
  /** The baseline's scopes for all traffic and for each route. */
  scopes: Scope[];
  /** No check compared anything with it. */
  unused?: boolean;
  selection?: TrafficSelection;
}

/** The result of a gate, and a complete baseline for a later one. */
export interface Report extends Summary, Explanation {
  schema_version: typeof REPORT_VERSION;
  decision: 'go' | 'no-go';
  /** What one observation is: a production request, a call in an eval, or an agent's task. */
  subject: 'telemetry' | 'eval' | 'tasks';
  name?: string;
  /** Set when the run looked at this route alone. */
  route?: string;
  /** For telemetry: which calls were read, and when they were made. */
  selection?: TrafficSelection;
  content_mode: ContentMode;
  /** The worst first. */
  checks: Check[];
  notices: Notice[];
  policy: Policy;
  provenance: Provenance;
  baseline?: BaselineInfo;
  /** Cases that pass on one side and not on the other. */
  case_changes?: CaseChange[];
  cases?: CaseResult[];
  comparison?: ModelComparison;
  forecast?: Forecast;
  /** Set when this report holds one part of a suite. */
  shard?: Shard;
  /** Kept apart from the model's own cost. */
  judge?: JudgeSpend;
  /** What playing the user cost, which is kept apart too. */
  simulator?: JudgeSpend;
  /** The calls that replayed the start of a conversation for a shard, a filter or a rerun. They are in no other figure. */
  earlier_turns?: JudgeSpend;
  /** Reruns are in no metric, so their count and cost are here. */
  reruns?: Settling;
  /** What scored the answers in telemetry. */
  scored_by?: CheckPrint[];
  trace_cards?: TraceCard[];
  recommendations?: Recommendation[];
}
