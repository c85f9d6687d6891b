import type { GateError } from '../base/errors.ts';
import type { Source } from '../base/source.ts';
import type { ContentMode } from '../measure/observation.ts';
import type { Summary } from '../measure/summary/summary.ts';
import type { Terms } from '../policy/terms.ts';
import type { TraceCard } from '../trace/trace-card.ts';
import type { Baseline, MissingBaseline } from './baseline.ts';
import type { CaseResult } from './case-result.ts';
import type { Explanation } from './cause.ts';
import type { CheckPrint } from './check-print.ts';
import type { JudgeSpend } from './judge-spend.ts';
import type { RecordingSource } from './recording.ts';
import type { Notice, Provenance } from './report.ts';
import type { ModelUse } from './retirements.ts';
import type { TrafficSelection } from './selection.ts';
import type { Settling } from './settling.ts';
import type { Shard } from './shard.ts';

/** All that a source found out, and all that `decide` knows of it. It holds facts, and never a verdict. */
export interface Evidence {
  /** Recorded traffic, a suite that was run, answers that were saved earlier, or an agent's tasks. */
  origin: 'telemetry' | 'suite' | 'saved' | 'tasks';
  name?: string;
  /** The source read this route alone. */
  route?: string;
  selection?: TrafficSelection;
  /** Under `metadata-only`, the source has already left the text out. */
  contentMode: ContentMode;
  /** A summary has a scope for each of the policy's `cohortFields`. Cases are summarised by `decide`. */
  measured: Summary | CaseResult[];
  /** Under `metadata-only`, the same results with the text that a preference compares. No report gets it. */
  withText?: CaseResult[];
  coverage?: Coverage;
  /** The sections of the policy that the source obeyed. `decide` reports any other. */
  applied?: SourceSection[];
  cards?: TraceCard[];
  judge?: JudgeSpend;
  simulator?: JudgeSpend;
  /** The calls for cases that others follow, where those cases were not run themselves. */
  earlierTurns?: JudgeSpend;
  /** The fault that ended the run early, such as a quota that ran out. The rest is what came before it. */
  stopped?: GateError;
  /** Set for a suite that may be rerun. */
  settling?: Settling;
  /** What broke the newly failing cases. It has no say in the verdict. */
  explanation?: Explanation;
  /** The text of the run's recording, which `provenance` has the digest of. */
  recording?: RecordingSource;
  /** What scored the answers in telemetry. A case keeps its own. */
  scoredBy?: CheckPrint[];
  /** The models that a suite names, in any role. */
  configured?: ModelUse[];
  /** Set when this is one part of a suite. */
  shard?: Shard;
  notices?: Notice[];
  provenance?: Partial<Omit<Provenance, 'version'>>;
}

/** The sections of a policy that say how to read and score, and so are for a source to apply. */
export type SourceSection = 'scoring' | 'fields';

/** How much of the input the figures rest on. */
export interface Coverage {
  /** The model calls in the records, before a route or a time window left any out. */
  calls?: { read: number; onOtherRoutes: number; otherRoutes: string[]; unmatched?: Unmatched };
  /** The tasks that had not ended, and so have no outcome. */
  unfinished?: number;
  /** A time window or a filter left calls out on purpose. */
  isSelection?: boolean;
  /** The answers in telemetry that awaited a verdict. One can fail without all of its verdicts. A case keeps its own count. */
  answers?: { scored: number; total: number; failed: number };
  /** Each evaluator that the policy lists. */
  evaluators?: EvaluatorTally[];
  /** Saved answers that belong to no case. */
  unexpected?: { id: string; source: Source }[];
}

/** The calls that a `where` left out, with the values that each of its fields had. */
export interface Unmatched {
  calls: number;
  values: Record<string, string[]>;
}

/** How an evaluator fared over the answers that it applies to. */
export interface EvaluatorTally {
  name: string;
  required?: boolean;
  source?: Source;
  calls: number;
  failed: number;
  unscored: number;
}

/** A baseline that is the same kind of input as the candidate, and was read just now. */
export interface FreshBaseline {
  name: string;
  evidence: Evidence;
  /** Where it has terms of its own, as another suite has. */
  terms?: Terms;
}

/** What `decide` can compare with. */
export type BaselineInput = Baseline | FreshBaseline | MissingBaseline;

export function casesOf({ measured }: Evidence): CaseResult[] | undefined {
  return Array.isArray(measured) ? measured : undefined;
}
