import pMap from 'p-map';
import { addObservation, createTally, type Tally } from '../measure/summary/tally.ts';
import type { Policy } from '../policy/policy.ts';
import type { Shard } from '../report/shard.ts';
import type { CallScorer } from '../scoring/evaluators/calls.ts';
import type { Findings } from './findings.ts';
import type { LoggedCall } from './format.ts';
import { type CallFilter, Intake, type IntakeSettings } from './intake.ts';
import { readOptionsOf } from './settings.ts';

/** One run's telemetry on its way to evidence. Records go to `intake`, from memory, files or threads. */
export interface Reading {
  settings: IntakeSettings;
  intake: Intake;
  tally: Tally;
  /** Prices and scores the calls that wait for it. Call it now and then, so that they do not pile up. */
  settle(): Promise<void>;
  finish(): Promise<Findings>;
}

export function startReading(policy: Policy, filter: CallFilter, scorer?: CallScorer, shard?: Shard): Reading {
  const settings: IntakeSettings = {
    ...readOptionsOf(policy),
    ...filter,
    text: scorer !== undefined,
    shard,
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
      await intake.finish();
      await settle();
      return { filter, tally, log: intake.log, scoring: scorer?.finish() };
    },
  };
}
