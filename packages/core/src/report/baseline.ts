import { GateError } from '../base/errors.ts';
import type { Summary } from '../measure/summary/summary.ts';
import { impossibleCountIn } from './counts.ts';
import type { Report } from './report.ts';

/** What a candidate is compared with: an earlier report, or the summary of raw data. */
export interface Baseline {
  /** A path or an artifact's name. */
  name: string;
  data: Summary &
    Partial<
      Pick<
        Report,
        | 'policy'
        | 'route'
        | 'cases'
        | 'content_mode'
        | 'subject'
        | 'shard'
        | 'judge'
        | 'scored_by'
        | 'baseline'
        | 'selection'
        | 'provenance'
      >
    >;
  commit?: string;
  url?: string;
  /** It is another suite, which this run can call again. */
  isLive?: boolean;
  /** It was lent this run's `accept` entries, having no policy of its own. */
  sharesPolicy?: boolean;
}

/** A baseline was looked for in vain. */
export interface MissingBaseline {
  /** Why, and what to do about it. */
  missing: string;
  /**
   * `lost`: the gate has run on the base branch, and left nothing that this run can use.
   * `search-failed`: the search could not be completed, so there may well be a baseline.
   * Absent for a gate's first run.
   */
  cause?: 'lost' | 'search-failed';
}

/** A program may hand over a bare report, or an object that is no baseline at all. */
export function asBaseline(given: Report | Baseline | MissingBaseline, name = 'baseline'): Baseline | MissingBaseline {
  const baseline = 'scopes' in given ? { name, data: given, commit: given.provenance?.commit } : given;
  if ('missing' in baseline) return baseline;
  if (!baseline.data?.scopes)
    throw new GateError('the option "baseline" must be an earlier report, or the same kind of input as the candidate.');
  const impossible = impossibleCountIn(baseline.data);
  if (impossible) throw new GateError(`the baseline is damaged: ${impossible.problem} Record it again.`);
  return baseline;
}
