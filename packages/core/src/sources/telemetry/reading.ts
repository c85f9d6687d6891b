import pMap from 'p-map';
import type { Evidence } from '../../contract/evidence.ts';
import type { Policy } from '../../contract/policy/policy.ts';
import { summarize } from '../../measure/summary/summarize.ts';
import type { Summary } from '../../measure/summary/summary.ts';
import { addObservation, createTally, type Tally } from '../../measure/summary/tally.ts';
import type { CallScorer } from '../../scoring/evaluators/calls.ts';
import { hasWindow, refuseUnknownFields, selectionOf } from './call-filter.ts';
import type { LoggedCall, ReadOptions } from './format.ts';
import { Intake, type IntakeSettings } from './intake.ts';
import { pricesUsed, reviewReading } from './review.ts';
import { readOptionsOf } from './settings.ts';

/** One run's telemetry on its way to evidence. Records go to `intake`, from memory, files or threads. */
export interface Reading {
  settings: IntakeSettings;
  intake: Intake;
  tally: Tally;
  /** Prices and scores the calls that wait for it. Call it now and then, so that they do not pile up. */
  settle(): Promise<void>;
  /** Throws where what was read cannot stand for the traffic. */
  finish(): Promise<Evidence & { measured: Summary }>;
}

const FEWEST_SESSIONS = 20;

export type CallFilter = Omit<IntakeSettings, keyof ReadOptions>;

export function startReading(policy: Policy, filter: CallFilter, scorer?: CallScorer): Reading {
  const settings: IntakeSettings = {
    ...readOptionsOf(policy),
    ...filter,
    text: scorer !== undefined,
    timestamps: 'plain',
    clusterBy: policy.cluster_by ?? 'session_id',
  };
  const tally = createTally(settings.fields);
  const unscored: LoggedCall[] = [];
  const intake = new Intake(settings, (call) => (scorer ? unscored.push(call) : addObservation(tally, call)));
  const settle = async (): Promise<void> => {
    await intake.settle();
    if (!scorer) return;
    const scored = await pMap(unscored.splice(0), scorer.withScores, { concurrency: scorer.concurrency });
    for (const observation of scored) addObservation(tally, observation);
  };

  return {
    settings,
    intake,
    tally,
    settle,
    async finish() {
      const ofReaders = await intake.finish();
      await settle();
      const { log } = intake;
      refuseUnknownFields(filter, log);
      // A replay that sends its cases in a handful of sessions would leave too few units to confirm anything.
      if (policy.cluster_by === undefined && new Set(tally.caseClusters.values()).size < FEWEST_SESSIONS)
        tally.caseClusters.clear();
      const summary = summarize(tally);
      const { coverage, notices = [], judge, scoredBy } = scorer?.finish() ?? {};
      const values = Object.fromEntries([...log.whereValues].map(([field, { names }]) => [field, names]));
      const calls = {
        read: log.calls,
        onOtherRoutes: log.otherRoutes.count,
        otherRoutes: log.otherRoutes.names,
        unmatched: { calls: log.unmatched, values },
      };
      return {
        origin: 'telemetry',
        route: filter.route,
        selection: selectionOf(filter, log),
        contentMode: 'metadata-only',
        measured: summary,
        coverage: { calls, isSelection: hasWindow(filter) || filter.where !== undefined, ...coverage },
        applied: scorer ? ['fields', 'scoring'] : ['fields'],
        judge,
        scoredBy,
        notices: [...reviewReading(log, policy, summary), ...ofReaders, ...notices],
        provenance: { prices: pricesUsed(log) },
      };
    },
  };
}
