import { DEFAULT_TELEMETRY_POLICY, type Policy } from '@llm-gate/core/policy';
import type { Notice } from '@llm-gate/core/report';
import {
  Intake,
  observationOf,
  readOptionsOf,
  refuseUnknownFields,
  reviewReading,
  type SourcedObservation,
} from '@llm-gate/core/telemetry';
import type { ProgressOption } from '../system/progress.ts';
import { containerOptionsFor, feedBatch } from './feed.ts';
import { describeInputs, openTelemetry } from './files.ts';
import { callFilterOf, type TrafficFilter } from './read.ts';

export interface StreamOptions extends TrafficFilter, ProgressOption {
  /** For its `fields`, its cohorts and its limit on malformed lines. */
  policy?: Policy;
  /** Labels to read besides those that the policy needs. */
  fields?: readonly string[];
  /** Whether to read prompts, responses and contexts. Default: true. */
  text?: boolean;
  /** Called after the last observation. */
  onNotice?: (notice: Notice) => void;
}

/** Every model call in the files, with where it stands. Input that the gate would refuse throws at the end. */
export async function* streamObservations(
  paths: readonly string[],
  options: StreamOptions = {},
): AsyncGenerator<SourcedObservation> {
  const { policy = DEFAULT_TELEMETRY_POLICY, fields, text = true } = options;
  const filter = callFilterOf(options);
  const ready: SourcedObservation[] = [];
  const intake = new Intake({ ...readOptionsOf(policy, fields), ...filter, text, timestamps: 'optional' }, (call) => {
    const source = call.source && { file: call.source.file, line: call.source.line };
    ready.push({ ...observationOf(call), source });
  });
  const files = await openTelemetry(paths, options.onProgress);
  for await (const { batch } of files.batches(containerOptionsFor(intake))) {
    await feedBatch(intake, batch);
    await intake.settle();
    yield* ready.splice(0);
  }
  await intake.finish();
  yield* ready;
  refuseUnknownFields(filter, intake.log);
  const review = reviewReading(intake.log, policy);
  describeInputs(files.hashes, intake.log);
  for (const notice of review) options.onNotice?.(notice);
}
