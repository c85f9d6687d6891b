import { summarize } from '../measure/summary/summarize.ts';
import type { Summary } from '../measure/summary/summary.ts';
import { mergeTally, type Tally } from '../measure/summary/tally.ts';
import type { Policy } from '../policy/policy.ts';
import type { Evidence } from '../report/evidence.ts';
import { addScoringCounts, type ScoringCounts, scoringEvidenceOf } from '../scoring/evaluators/call-counts.ts';
import { hasWindow, refuseUnknownFields, selectionOf } from './call-filter.ts';
import type { CallFilter } from './intake.ts';
import { mergeReadLog, type ReadLog } from './read-log.ts';
import { pricesUsed, reviewReading } from './review.ts';
/** All that a reading counted, before anything is made of it. The findings of shards add up to those of one run. */
export interface Findings {
  filter: CallFilter;
  tally: Tally;
  log: ReadLog;
  scoring?: ScoringCounts;
}

export type TelemetryEvidence = Evidence & { measured: Summary };

const FEWEST_SESSIONS = 20;

export function mergeFindings(target: Findings, source: Omit<Findings, 'filter'>): void {
  mergeTally(target.tally, source.tally);
  mergeReadLog(target.log, source.log);
  if (target.scoring && source.scoring) addScoringCounts(target.scoring, source.scoring);
}

/** Throws where what was read cannot stand for the traffic. */
export function evidenceOfFindings({ filter, tally, log, scoring }: Findings, policy: Policy): TelemetryEvidence {
  refuseUnknownFields(filter, log);
  // A replay that sends its cases in a handful of sessions would leave too few units to confirm anything.
  if (policy.cluster_by === undefined && new Set(tally.caseClusters.values()).size < FEWEST_SESSIONS)
    tally.caseClusters.clear();
  const { coverage, notices = [], judge, scoredBy } = scoring ? scoringEvidenceOf(scoring) : {};
  const values = Object.fromEntries([...log.whereValues].map(([field, { names }]) => [field, names]));
  const calls = {
    read: log.calls,
    onOtherRoutes: log.otherRoutes.count,
    otherRoutes: log.otherRoutes.names,
    unmatched: { calls: log.unmatched, values },
  };
  const summary = summarize(tally);
  return {
    origin: 'telemetry',
    route: filter.route,
    selection: selectionOf(filter, log),
    contentMode: 'metadata-only',
    measured: summary,
    coverage: { calls, isSelection: hasWindow(filter) || filter.where !== undefined, ...coverage },
    applied: scoring ? ['fields', 'scoring'] : ['fields'],
    judge,
    scoredBy,
    notices: [...reviewReading(log, policy, true), ...notices],
    provenance: { prices: pricesUsed(log) },
  };
}
